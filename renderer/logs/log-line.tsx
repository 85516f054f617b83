import { timeToSecond } from '#contract/format';
import type { TurnLogs } from '#contract/logs';
import { word } from '#contract/word';
import { Badge } from '../ui/badge';
import { t } from '../ui/labels';

interface LogLineProps {
  line: TurnLogs['lines'][number];
  /** The list mixes lines that were joined by id with others. */
  marksJoin: boolean;
}

export function LogLineItem({ line, marksJoin }: LogLineProps) {
  const { at, service, level, message, meaning, joinedBy } = line;
  return (
    <li data-tone={meaning?.tone ?? 'neutral'}>
      <p className="row muted">
        {[timeToSecond(at), service, level].filter(Boolean).join(' · ')}
        {marksJoin && joinedBy === 'time' && <Badge>{t('by time')}</Badge>}
      </p>
      {meaning && <p className="log-meaning">{word(meaning.words)}</p>}
      <code dir="ltr">{message}</code>
    </li>
  );
}
