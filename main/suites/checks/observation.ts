import { uniq } from 'es-toolkit';
import type { Source } from '#contract/envelope';
import type { Finding } from '#contract/finding';
import type { SupportStatus, TurnSupport } from '#contract/support';
import type { Turn } from '#contract/turn';
import { rankSources } from '../../analysis/comparison/match-sources';
import { detectLanguage } from '../../analysis/detect-language';
import { isStandIn } from '../../analysis/findings/envelope-missing';

/** All that checks need of a turn, so that judging a long run decodes no recording. */
export interface Observation extends Pick<Turn, 'outcome' | 'problem' | 'answer'> {
  faults: Pick<Finding, 'code' | 'message'>[];
  /** Null where no envelope came. */
  sources: Source[] | null;
  confidence: number | null;
  abstained: boolean | null;
  /** The text only says that it cannot answer. */
  declines: boolean;
  language: string | null;
  firstTextMs: number | null;
  /** Absent unless it was checked. `unread`: a figure was not found, and a source was not read. */
  support?: { unsupported: string[]; unread: boolean };
}

function observeSupport({ items, sources }: TurnSupport): Observation['support'] {
  const figuresThatAre = (status: SupportStatus) =>
    items.filter((item) => item.kind !== 'name' && item.status === status);
  return {
    unsupported: uniq(figuresThatAre('unsupported').map(({ shown }) => shown.text)),
    unread: figuresThatAre('unknown').length > 0 && sources.some(({ unread }) => unread),
  };
}

export function observe(turn: Turn): Observation {
  const { outcome, problem, answer } = turn;
  const envelope = turn.envelope && !isStandIn(turn.envelope) ? turn.envelope : null;
  return {
    outcome,
    problem,
    answer,
    faults: turn.findings
      .filter(({ severity }) => severity === 'fault')
      .map(({ code, message }) => ({ code, message })),
    sources:
      envelope &&
      rankSources(envelope.sources).map(({ source: { id, name } }) => ({ id, name, labels: [] })),
    confidence: envelope?.confidence ?? null,
    abstained: envelope?.abstained ?? null,
    declines: turn.findings.some(({ code }) => code === 'no-answer'),
    language: detectLanguage(answer),
    firstTextMs: turn.timing?.firstTextMs ?? null,
    ...(turn.support && { support: observeSupport(turn.support) }),
  };
}
