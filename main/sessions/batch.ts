import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { SavedTurn } from '#contract/session';
import { Pacer, type PacerParts, type QuestionCost } from '../pacing/pacer';
import { rateOf } from '../pacing/rate';
import type { Asking, Turns } from './turns';

const says = definePhrases('batch', {
  sourcesVanished:
    'Two answers in a row came without their sources, so the batch has paused. The document repository may be down, for citizens too, or the files may have been deleted.',
  lookAtHealth: 'Look at Health. If the repository is up, resume.',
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

/** Asks one question after another, within the deployment's budgets. To resume, make a new one. */
export class Batch {
  private readonly pacer: Pacer;
  private answersWithoutSources = 0;

  constructor(private readonly parts: BatchParts) {
    this.pacer = new Pacer(parts);
  }

  /**
   * Waits its turn, and gives the ended turn. It rejects, with nothing sent, when the signal has
   * aborted or with the Problem `sources-vanished`.
   */
  async ask({ expectsSources, ...asking }: BatchQuestion): Promise<SavedTurn> {
    const { turns, connection, signal } = this.parts;
    if (rateOf(connection.deployment) !== null && this.answersWithoutSources >= 2) {
      refuse('sources-vanished', says.sourcesVanished, says.lookAtHealth);
    }
    const ask = async () => (await turns.ask({ ...asking, connection, signal })).ended;
    const turn = await this.pacer.question(ask, costOf);
    this.watchSources(turn, expectsSources);
    return turn;
  }

  /** An answer that abstains, or has no envelope, says nothing of the document repository. */
  private watchSources({ envelope, findings }: SavedTurn, expected = false): void {
    if (!envelope || envelope.abstained) return;
    const lost = findings.some(({ code }) => code === 'sources-lost');
    if (lost || (expected && envelope.sources.length === 0)) this.answersWithoutSources++;
    else if (envelope.sources.length > 0) this.answersWithoutSources = 0;
  }
}
