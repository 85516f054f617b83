import type { Remote } from 'comlink';
import { sumBy } from 'es-toolkit';
import { definePhrases } from '#contract/phrase';
import type { ErasurePreview } from '#contract/protection';
import type { AccessLog } from '../access-log/access-log';
import { Listeners } from '../runtime/listeners';
import type { Library } from '../sessions/library';
import type { SessionStore } from '../sessions/store/session-tables';
import type { StoreItself } from '../storage/open-store';

const says = definePhrases('erasure', {
  withoutId:
    '{count, plural, one {# session} other {# sessions}} that came from citizens, but were saved with no user id. Search the library for this citizen’s words, and delete what you find.',
  typed: 'Questions that were typed or imported by hand, which carry no user id.',
  exported: 'Exported files, backups, and the data folders of colleagues.',
  deployment: 'The deployment’s own records, which the console only reads.',
});

interface Parts {
  store: Remote<StoreItself> & { sessions: SessionStore };
  library: Library;
  accessLog: AccessLog;
}

/** Erases all that came from one citizen, in every feature, whether or not it is pinned. */
export class CitizenErasure {
  readonly done = new Listeners();

  constructor(private readonly parts: Parts) {}

  async preview(userId: string): Promise<ErasurePreview> {
    const { store, library } = this.parts;
    await library.refuseIfUnopened();
    const found = await store.previewErasure({ kind: 'citizen', userId });
    const count = await store.sessions.countWithoutUserId();
    const withoutId = count > 0 ? [says.withoutId({ count })] : [];
    return {
      found,
      sessionsWithoutId: count,
      unreached: [...withoutId, says.typed, says.exported, says.deployment],
    };
  }

  /** Gives what it erased. */
  async erase(userId: string): Promise<ErasurePreview> {
    const preview = await this.preview(userId);
    const count = sumBy(preview.found, (held) => held.count);
    // First, so that an erasure that is killed halfway is on record too.
    await this.parts.accessLog.record('erasure', { userIds: [userId], count });
    await this.parts.library.eraseCitizen(userId).finally(() => this.done.notify());
    return preview;
  }
}
