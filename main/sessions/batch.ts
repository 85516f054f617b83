import { definePhrases } from '#contract/phrase';
import { ProblemError, type Problem } from '#contract/problem';
import type { SavedTurn } from '#contract/session';
import { Pacer, type PacerParts, type QuestionCost } from '../pacing/pacer';
import type { Asking, Turns } from './turns';

const says = definePhrases('batch', {
  repositoryDown:
    'The document repository answers with status {status}, so answers come without their sources, for citizens too. The batch has paused.',
  lookAtHealth: 'Look at Health, and resume when the repository is back.',
});

export interface BatchParts extends PacerParts {
  turns: Pick<Turns, 'ask'>;
  connection: Asking['connection'];
}

export interface BatchQuestion extends Omit<Asking, 'connection' | 'signal'> {
  /** An earlier answer to this question had sources. */
  expectsSources?: boolean;
}

const costOf = ({ response, envelope }: SavedTurn): QuestionCost => ({
  response,
  citedFiles: new Set(envelope?.sources.map(({ id, name }) => id ?? name)).size,
});

/** An answer that abstains, or has no envelope, says nothing of the document repository. */
function lacksSources({ envelope, findings }: SavedTurn, expected = false): boolean {
  if (!envelope || envelope.abstained) return false;
  const lost = findings.some(({ code }) => code === 'sources-lost');
  return lost || (expected && envelope.sources.length === 0);
}

/** Asks one question after another, within the deployment's budgets. To resume, make a new one. */
export class Batch {
  /** Set once an answer has lost its sources to an outage of the document repository. */
  outage: Problem | null = null;
  private readonly pacer: Pacer;

  constructor(private readonly parts: BatchParts) {
    this.pacer = new Pacer(parts);
  }

  /**
   * Waits its turn, and gives the ended turn. It rejects, with nothing sent, when the signal has
   * aborted or after an outage.
   */
  async ask({ expectsSources, ...asking }: BatchQuestion): Promise<SavedTurn> {
    if (this.outage) throw new ProblemError(this.outage);
    const { turns, connection, signal } = this.parts;
    const ask = async () => (await turns.ask({ ...asking, connection, signal })).ended;
    const turn = await this.pacer.question(ask, costOf);
    if (lacksSources(turn, expectsSources)) this.outage = await this.repositoryOutage();
    return turn;
  }

  /** A deleted file leaves an answer without sources too, so the repository itself is asked. */
  private async repositoryOutage(): Promise<Problem | null> {
    const status = await this.pacer.filesRouteStatus();
    if (status === null || (status < 500 && status !== 429)) return null;
    const message = says.repositoryDown({ status });
    return { code: 'sources-vanished', message, nextStep: says.lookAtHealth };
  }
}
