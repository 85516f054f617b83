import type { Redaction } from '#contract/escalation';
import { definePhrases } from '#contract/phrase';
import type { Policy } from '#contract/policy';
import { refuse } from '#contract/problem';
import type { SessionHeader } from '#contract/session';
import type { AccessLog } from '../access-log/access-log';
import type { SuiteStore } from '../suites/store/suite-tables';

const says = definePhrases('exports', {
  unredacted:
    'Your organisation’s policy allows only redacted exports, and this suite holds {count, plural, one {# question} other {# questions}} from citizens.',
  escalate: 'Escalate the turns that matter instead, or export a suite with no citizen’s question.',
});

/** Holds what leaves the console to the policy, and enters it in the access log. */
export class Exports {
  constructor(
    private readonly policy: Pick<Policy, 'requireRedaction'>,
    private readonly accessLog: Pick<AccessLog, 'record'>,
    private readonly suites: Pick<SuiteStore, 'citizenQuestions'>,
  ) {}

  underPolicy<Choices extends Redaction>(wished: Choices): Choices {
    return { ...wished, redact: wished.redact || this.policy.requireRedaction };
  }

  recordSessions(sessions: SessionHeader[]): Promise<void> {
    return this.accessLog.record('export-sessions', {
      userIds: sessions.map(({ origin }) => origin?.userId),
      ids: sessions.map(({ id }) => id),
      count: sessions.length,
    });
  }

  /**
   * A suite and its reports cannot be redacted, since a masked question cannot be asked again.
   * Call this before the export; it gives what to call after it.
   */
  async allowSuite(suiteId: string): Promise<() => Promise<void>> {
    const count = (await this.suites.citizenQuestions(suiteId)).length;
    if (count > 0 && this.policy.requireRedaction) {
      refuse('policy-forbids', says.unredacted({ count }), says.escalate);
    }
    return async () => {
      if (count > 0) await this.accessLog.record('export-suite', { ids: [suiteId], count });
    };
  }
}
