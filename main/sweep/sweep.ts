import type { Deployment } from '#contract/deployment';
import { problemOf, type Problem } from '#contract/problem';
import { mostSuiteQuestions, periodBefore } from '#contract/sweep';
import type { Period, Reach, Selection, SweepProgress, SweepSummary, Topic } from '#contract/sweep';
import type { BatchWait } from '#contract/batch';
import { english } from '#contract/locale';
import type { AccessLog } from '../access-log/access-log';
import type { Connection } from '../deployment/connection';
import type { KnowledgeBase } from '../documents/knowledge-base';
import { Pacer } from '../pacing/pacer';
import type { PacingStore } from '../pacing/store/pacing-tables';
import type { Inspector } from '../products/genie/stored-queries';
import type { JobControls, Jobs } from '../runtime/jobs';
import type { Suites } from '../suites/suites';
import type { SupportChecks } from '../support/support-checks';
import type { inSweepWorker } from './in-sweep-worker';
import { reachOf } from './reach';
import { checkSupport } from './reading/check-support';
import { PeriodReader } from './reading/read-period';
import type { Source } from './store/readings';
import type { SweepStore } from './store/sweep-tables';
import { mostAsked } from './suite-questions';
import { withCoverage } from './summary/coverage';

export interface Shared {
  store: { sweep: SweepStore; pacing: PacingStore; rebuild: () => Promise<unknown> };
  inWorker: typeof inSweepWorker;
  support: Pick<SupportChecks, 'check'>;
  suites: Pick<Suites, 'addQuestions'>;
  accessLog: Pick<AccessLog, 'record'>;
  /** By the id of their deployment. */
  jobs: Jobs<SweepProgress>;
}

export interface Wishes {
  /** Also reads the period before, to tell what changed. */
  compare?: boolean;
  checkSupport?: boolean;
}

const starting: SweepProgress = { step: 'reading', done: 0, total: null, wait: null };
/** Stands for a deployment that was never swept. No answer has its key. */
const unswept: Source = { key: 0, since: 0, until: 0, finished: 0 };

/** The stored queries of one deployment, as far as they have been read. */
export class Sweep {
  private readonly store: SweepStore;

  constructor(
    readonly deployment: Deployment,
    private readonly connect: () => Promise<Connection>,
    readonly base: KnowledgeBase,
    private readonly shared: Shared,
  ) {
    this.store = shared.store.sweep;
  }

  /** Settles when the reading ends, stops or pauses, with the problem that paused it. */
  read(period: Period, wishes: Wishes = {}): Promise<Problem | null> {
    return this.shared.jobs.run(this.deployment.id, starting, (job) =>
      this.run(period, wishes, job),
    );
  }

  stop(): Promise<boolean> {
    return this.shared.jobs.stop(this.deployment.id);
  }

  /** Of the period that was last swept. Null if there is none. */
  async latest(): Promise<SweepSummary | null> {
    const { key, since, until } = await this.source();
    return key === unswept.key ? null : this.summary({ since, until });
  }

  async summary(period: Period): Promise<SweepSummary> {
    await this.shared.store.rebuild();
    return this.store.summary(await this.source(), period);
  }

  /** Without their coverage, which `withCoverage` adds. */
  async topics(period: Period): Promise<Topic[]> {
    const unanswered = await this.store.unanswered((await this.source()).key, period);
    return this.shared.inWorker((work) => work.topicsOf(unanswered));
  }

  withCoverage(topics: Topic[]): Promise<Topic[]> {
    return withCoverage(topics, this.base);
  }

  async select(selection: Selection): Promise<number[]> {
    return this.store.keys((await this.source()).key, selection);
  }

  markStaff(userId: string, isStaff = true): Promise<void> {
    return this.store.markStaff(this.deployment.id, userId, isStaff);
  }

  /** The answers that cited one of these documents and, if a value is given, said it. */
  async reach(documents: string[], value?: string): Promise<Reach | null> {
    const { inWorker } = this.shared;
    return reachOf(documents, {
      store: this.store,
      source: (await this.source()).key,
      narrow: value ? (queries) => inWorker((work) => work.idsSaying(queries, value)) : null,
    });
  }

  async saveReport(
    path: string,
    summary: SweepSummary,
    topics: Topic[],
    locale = english,
  ): Promise<void> {
    const report = { deploymentName: this.deployment.name, summary, topics };
    await this.shared.inWorker((work) => work.writeReport(locale, path, report));
    await this.record('export-sweep', summary.period);
  }

  async saveCsv(path: string, { period, isWhole }: SweepSummary): Promise<void> {
    const answers = await this.store.held((await this.source()).key, { period });
    await this.shared.inWorker((work) => work.writeCsv(path, answers, isWhole));
    await this.record('export-sweep', period);
  }

  /** Adds the most asked of the selected questions to a suite, and gives their number. */
  async makeSuite(name: string, selection: Selection, most: number, signal: AbortSignal) {
    const answers = await this.store.held((await this.source()).key, selection);
    const from = this.paced(await this.connect(), signal);
    const questions = await mostAsked(answers, Math.min(most, mostSuiteQuestions), from);
    if (questions.length > 0) await this.shared.suites.addQuestions(name, questions);
    return questions.length;
  }

  private async run(period: Period, wishes: Wishes, job: JobControls<SweepProgress>) {
    const { store, base, deployment } = this;
    const { inWorker, support } = this.shared;
    let progress = starting;
    const advance = (change: Partial<SweepProgress>) =>
      job.report((progress = { ...progress, ...change }));
    const source = await store.begin({ id: deployment.id, address: deployment.address }, period);
    const connection = await this.connect();
    const from = this.paced(connection, job.signal, (wait) => advance({ wait }));
    const parts = (step: SweepProgress['step']) => {
      advance({ step, done: 0, total: null });
      return {
        from,
        store,
        source,
        onProgress: (done: number, total: number) => advance({ done, total }),
      };
    };
    const reader = (step: SweepProgress['step']) =>
      new PeriodReader({
        ...parts(step),
        digest: (queries) => inWorker((work) => work.digest(queries)),
      });

    await connection.credentials?.token();
    const operator = connection.tokenFacts()?.subject;
    if (operator) await this.markStaff(operator);
    const read = (step: SweepProgress['step'], span: Period) =>
      reader(step)
        .read(span)
        .finally(() => this.record('sweep', span, connection));
    await read('reading', period);
    await store.finish(source, period);
    if (wishes.compare && period.since > 0) {
      await read('comparing', periodBefore(period)).catch(unlessTooMany);
    }
    if (wishes.checkSupport) {
      await checkSupport(period, { ...parts('checking'), base, support, signal: job.signal });
    }
  }

  private async record(action: 'sweep' | 'export-sweep', period: Period, on?: Connection) {
    await this.shared.accessLog.record(action, {
      on: on ?? { deployment: this.deployment },
      ids: [[period.since, period.until].map((at) => new Date(at).toISOString()).join('/')],
      count: await this.store.count((await this.source()).key, period),
    });
  }

  private paced(
    connection: Connection,
    signal: AbortSignal,
    onWait?: (wait: BatchWait | null) => void,
  ): Inspector {
    const pacer = new Pacer({ store: this.shared.store.pacing, connection, signal, onWait });
    return { deployment: this.deployment, getJson: (path, schema) => pacer.getJson(path, schema) };
  }

  private async source(): Promise<Source> {
    const { id, address } = this.deployment;
    return (await this.store.sourceAt({ id, address })) ?? unswept;
  }
}

/** A period before that is past the limit only leaves the change unknown. */
function unlessTooMany(error: unknown): void {
  if (problemOf(error).code !== 'too-many-queries') throw error;
}
