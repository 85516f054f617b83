import { definePhrases, sentences } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { supportAttachment, type SavedSupport } from '#contract/saved-support';
import type { SavedTurn } from '#contract/session';
import { canBeChecked } from '#contract/support';
import type { DecodedTurn, Turn } from '#contract/turn';
import { englishAnswerOf } from '../analysis/cause/wordings';
import { withSupport } from '../analysis/support/with-support';
import { withoutLeaks } from '../analysis/support/without-leaks';
import type { Connection } from '../deployment/connection';
import { englishAnswer } from '../queries/english-answer';
import type { Library } from '../sessions/library';
import type { SessionStore } from '../sessions/store/session-tables';
import type { Turns } from '../sessions/turns';
import type { Matching } from './match-items';
import { readSources, type CitedDocuments } from './read-sources';

const says = definePhrases('supportChecks', {
  unreadNow: '{name} cannot be read now.',
  stands: 'The earlier check stands, with the passages that it found.',
});

/** Where a turn's documents and its English answer are to be had. */
export interface SupportSources {
  base: CitedDocuments;
  /** Null where there is only a folder of documents. */
  connect: (() => Promise<Connection>) | null;
  signal: AbortSignal;
}

interface Parts {
  store: Pick<SessionStore, 'attach'>;
  library: Pick<Library, 'changed'>;
  turns: Pick<Turns, 'turn' | 'isSaved'>;
  match: (matching: Matching) => Promise<SavedSupport['items']>;
}

function citizenWordsOf({ question }: DecodedTurn): string {
  const earlier = question?.history.filter(({ role }) => role === 'user') ?? [];
  return [...earlier.map(({ content }) => content), question?.text ?? ''].join('\n');
}

/** Holds the figures and names of answers against the documents that they cite. */
export class SupportChecks {
  constructor(private readonly parts: Parts) {}

  /**
   * The turn with its `support`, and any findings that follow from that. It saves nothing, and only
   * a stop makes it throw. A turn without an answer or sources comes back as it is.
   */
  async check<Read extends Turn>(turn: Read, sources: SupportSources): Promise<Read> {
    return withSupport(turn, await this.observe(turn, sources));
  }

  /** The same for a turn of the library, with which the passages are saved. It refuses to lose any. */
  async checkSaved(turnId: string, sources: SupportSources): Promise<SavedTurn> {
    const { turns, store, library } = this.parts;
    const turn = await turns.turn(turnId);
    const observed = await this.observe(turn, sources);
    const lost = observed?.sources.find(
      ({ unread }, index) => unread && turn.support?.sources[index]?.unread === null,
    );
    if (lost)
      refuse(
        'source-unread',
        sentences(says.unreadNow({ name: lost.name }), lost.unread),
        says.stands,
      );
    if (observed && turns.isSaved(turnId)) {
      await store.attach(turnId, supportAttachment, observed);
      library.changed.notify();
    }
    return withSupport(turn, observed);
  }

  private async observe(
    turn: Turn,
    { base, connect, signal }: SupportSources,
  ): Promise<SavedSupport | null> {
    if (!canBeChecked(turn)) return null;
    const english = await englishAnswer(turn, connect);
    const { sources, passages } = await readSources(turn, base, signal);
    const items = await this.parts.match({
      answer: withoutLeaks(turn, english ?? turn.answer),
      translated: english === null,
      language: turn.question?.language?.toLowerCase(),
      citizenWords: citizenWordsOf(turn),
      passages,
      documentNames: sources.map(({ name }) => name),
      unread: sources.flatMap(({ name, unread }) => (unread ? name : [])),
    });
    signal.throwIfAborted();
    const inEnglish = english === turn.answer ? 'answer' : 'english';
    return {
      format: 1,
      checkedAt: Date.now(),
      checked: english === null ? 'translation' : inEnglish,
      storedAnswer: englishAnswerOf(turn) === null ? english : null,
      items,
      sources,
    };
  }
}
