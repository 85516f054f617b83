import { timeToSecond } from '#contract/format';
import type { TurnLogs } from '#contract/logs';
import { word } from '#contract/word';
import { t } from '../ui/labels';

interface LogLineProps {
  line: TurnLogs['lines'][number];
  /** The list mixes lines that were joined by id with others. */
  marksJoin: boolean;
}

export function LogLineItem({ line, marksJoin }: LogLineProps) {
  const { at, service, level, message, meaning, joinedBy } = line;
  const origin = [
    timeToSecond(at),
    service,
    level,
    marksJoin && joinedBy === 'time' && t('by time'),
  ];
  return (
    <li data-tone={meaning?.tone ?? 'neutral'}>
      <p className="muted log-origin">{origin.filter(Boolean).join(' · ')}</p>
      {meaning && <p className="log-meaning">{word(meaning.words)}</p>}
      <code dir="ltr">{message}</code>
    </li>
  );
}
