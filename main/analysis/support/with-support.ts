import type { Severity, Span } from '#contract/finding';
import type { SavedSupport } from '#contract/saved-support';
import type { Turn } from '#contract/turn';
import { englishAnswerOf } from '../cause/wordings';
import { verdictOf } from '../verdict';
import { isSupportFinding, supportFindings } from './support-findings';

const ranks: Record<Severity, number> = { fault: 0, warning: 1, minor: 2 };

/** The turn with a check of its sources among its findings, in place of any earlier one. */
export function withSupport<Read extends Turn>(turn: Read, saved: SavedSupport | null): Read {
  if (!saved || !turn.outcome) return turn;
  const { checkedAt, checked, storedAnswer, sources } = saved;
  const text = checked === 'english' ? (storedAnswer ?? englishAnswerOf(turn) ?? '') : turn.answer;
  if (saved.items.some(({ start, end }) => start < 0 || end <= start || end > text.length))
    return turn;

  const quoted = ({ start, end }: Span) => ({ start, end, text: text.slice(start, end) });
  const items = saved.items.map(({ withUnit, ...item }) => ({
    ...item,
    ...quoted(item),
    shown: quoted(withUnit ?? item),
  }));
  const support = { checkedAt, checked, items, sources };
  const findings = [
    ...supportFindings(support, checked === 'english' ? null : turn),
    ...turn.findings.filter(({ code }) => !isSupportFinding(code)),
  ].sort((a, b) => ranks[a.severity] - ranks[b.severity]);
  return { ...turn, support, findings, verdict: verdictOf(turn, findings) };
}
