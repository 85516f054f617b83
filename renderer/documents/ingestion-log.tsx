import { dayAndTime, wholeNumber } from '#contract/format';
import { useCall } from '../loading/use-call';
import { Badge } from '../ui/badge';
import { ProblemBanner } from '../ui/banner';
import { Loading } from '../ui/empty-state';

const linesShown = 500;

export function IngestionLogPanel(document: { deploymentId: string; id: string }) {
  const { value: log, problem } = useCall('documents.ingestionLog', document);
  if (problem?.code === 'forbidden') {
    return <p>The ingestion log needs the role “admin”, which your account lacks.</p>;
  }
  if (problem) return <ProblemBanner problem={problem} />;
  if (!log) return <Loading>Fetching the log…</Loading>;
  if (log.lines.length === 0) {
    return <p>The server has no log for this document. Retracting a file erases its log.</p>;
  }
  const isLong = log.lines.length > linesShown;
  const notable = isLong ? log.lines.filter(({ level }) => level !== 'INFO') : [];
  const lines = (notable.length > 0 ? notable : log.lines).slice(-linesShown);
  return (
    <table className="table ingestion-log">
      {isLong && (
        <caption className="muted">
          Of {wholeNumber(log.lines.length)} lines, these are the last{' '}
          {notable.length > 0 ? 'warnings and errors' : linesShown}.
        </caption>
      )}
      <thead>
        <tr>
          <th>Time</th>
          <th>Stage</th>
          <th>Message</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ at, level, stage, message }, index) => (
          <tr key={index}>
            <td>{dayAndTime(at)}</td>
            <td>{stage}</td>
            <td>
              {level === 'ERROR' && <Badge tone="fault">Error</Badge>}
              {level.startsWith('WARN') && <Badge tone="warning">Warning</Badge>} {message}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
