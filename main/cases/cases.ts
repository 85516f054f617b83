import { memoize } from 'es-toolkit';
import { casesSuiteName, type Case } from '#contract/case';
import { stateOf } from '#contract/case-history';
import type { Explanation } from '#contract/cause';
import type { Escalation } from '#contract/escalation';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { Deployments } from '../deployment/deployments';
import type { Documents } from '../documents/documents';
import type { KnowledgeBase } from '../documents/knowledge-base';
import { Listeners } from '../runtime/listeners';
import { logFailure } from '../runtime/log';
import type { Library } from '../sessions/library';
import type { Suites } from '../suites/suites';
import { citizenReply } from './citizen-reply';
import { documentChanges, seenDocumentsOf } from './document-changes';
import type { StoredCase } from './store/case-rows';
import type { CaseStore } from './store/case-tables';

const says = definePhrases('cases', {
  unguardable:
    'The question cannot be added to the suite “{suite}”: the recording holds none that can be sent, or the suite is full.',
  addByHand: 'Add it by hand, on the Suites screen.',
});

export interface CaseParts {
  store: CaseStore;
  library: Pick<Library, 'edit'>;
  suites: Pick<Suites, 'announcing' | 'runs'>;
  deployments: Pick<Deployments, 'list'>;
  documents: Pick<Documents, 'ofDeployment'>;
}

function caseOf(held: StoredCase): Omit<Case, 'changes'> {
  const { turnId, sessionId, title, ticket, deploymentId, deploymentName } = held;
  const { history, explanation } = held;
  const { cause, owner, complaint, wrongValue, right, wrong } = explanation;
  const passage = right ?? wrong;
  const state = stateOf(history);
  return {
    ...{ turnId, sessionId, title, ticket, deploymentId, deploymentName },
    ...{ state, cause, owner, history },
    shouldSay: complaint.shouldSay,
    wrongValue: wrongValue?.text ?? null,
    document: passage && { id: passage.documentId, name: passage.documentName },
    guarded: held.questionKey !== null,
    reply: citizenReply(explanation, state),
  };
}

/** Follows the turns that were marked as wrong, for every front end. */
export class Cases {
  readonly changed = new Listeners();
  private noticing: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: CaseParts) {
    const { runs } = parts.suites;
    runs.jobs.changed.add((runId) => {
      if (runs.progress(runId)) return;
      this.noticing = this.noticeRelapses();
    });
  }

  /** Opens, changes or withdraws a turn's case, as its explanation is saved. */
  async follow(turnId: string, explanation: Explanation | null): Promise<void> {
    const { store } = this.parts;
    await this.announcing(
      explanation && explanation.cause !== 'already-right'
        ? store.openCase(turnId, explanation)
        : store.withdrawCase(turnId),
    );
  }

  /** One turn's, or all with the newest first. It contacts no deployment. */
  async list(turnId?: string): Promise<Case[]> {
    await this.noticeRelapses();
    const baseOf = memoize((id: string) => this.parts.documents.ofDeployment(id));
    const isWhole = memoize(
      async (base: KnowledgeBase) => (await base.listing()).listedAt !== null,
    );
    const changesOf = async (held: StoredCase) => {
      const id = this.watchedOn(held);
      if (id === null) return [];
      const base = await baseOf(id);
      return documentChanges(seenDocumentsOf(held), base, () => isWhole(base));
    };
    return Promise.all(
      (await this.parts.store.cases(turnId)).map(async (held) => ({
        ...caseOf(held),
        // An index that cannot be read must not hide the cases.
        changes: await changesOf(held).catch(() => []),
      })),
    );
  }

  /** Reads the case's documents as they are now. It sends no question. */
  async lookAtDocuments(turnId: string): Promise<void> {
    const held = await this.parts.store.storedCase(turnId);
    const id = held && this.watchedOn(held);
    if (!held || id === null) return;
    const base = await this.parts.documents.ofDeployment(id);
    await base.readCited(seenDocumentsOf(held).map(({ id, name }) => ({ id, name })));
    this.changed.notify();
  }

  /** Notes an escalation in the open cases that it carried: those of its hand-off, or else all in its sessions. */
  async handOn({ sessionIds, handOff }: Pick<Escalation, 'sessionIds' | 'handOff'>) {
    const { store } = this.parts;
    const carried = (await store.cases()).filter(({ turnId, sessionId }) =>
      handOff ? handOff.turnIds.includes(turnId) : sessionIds.includes(sessionId),
    );
    for (const { turnId } of carried) await store.handOn(turnId, carried.length - 1);
    this.changed.notify();
  }

  async close(turnId: string, reason: string): Promise<void> {
    await this.announcing(this.parts.store.closeCase(turnId, reason));
  }

  async reopen(turnId: string): Promise<void> {
    await this.announcing(this.parts.store.reopenCase(turnId));
  }

  /** For a case that came in a bundle, or whose question was taken out of the suite. */
  async guard(turnId: string): Promise<void> {
    const { store, library } = this.parts;
    await this.announcing(store.guardCase(turnId));
    const held = await store.storedCase(turnId);
    if (!held) return;
    await library.edit(held.sessionId, { pinned: true });
    if (held.questionKey === null)
      refuse('case-unguarded', says.unguardable({ suite: casesSuiteName }), says.addByHand);
  }

  /** A command must not exit before the run that it made has reopened its cases. */
  async settled(): Promise<void> {
    await this.noticing;
  }

  private watchedOn({ sighting, deploymentId, history }: StoredCase): string | null {
    if (stateOf(history) === 'closed') return null;
    const known = this.parts.deployments.list().map(({ id }) => id);
    return [deploymentId, sighting?.deploymentId].find((id) => id && known.includes(id)) ?? null;
  }

  private async noticeRelapses(): Promise<void> {
    try {
      if (await this.parts.store.reopenRelapsed()) this.changed.notify();
    } catch (error) {
      logFailure('reopening cases', error);
    }
  }

  private announcing<Value>(change: Promise<Value>): Promise<Value> {
    return this.parts.suites.announcing(change).finally(() => this.changed.notify());
  }
}
