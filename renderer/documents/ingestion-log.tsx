import { dayAndTime } from '#contract/format';
import { useCall } from '../loading/use-call';
import { Badge } from '../ui/badge';
import { ProblemBanner } from '../ui/banner';
import { Loading } from '../ui/empty-state';
import { t } from '../ui/labels';

const linesShown = 500;

export function IngestionLogPanel(document: { deploymentId: string; id: string }) {
  const { value: log, problem } = useCall('documents.ingestionLog', document);
  if (problem?.code === 'forbidden') {
    return <p>{t('The ingestion log needs the role “admin”, which your account lacks.')}</p>;
  }
  if (problem) return <ProblemBanner problem={problem} />;
  if (!log) return <Loading>{t('Fetching the log…')}</Loading>;
  if (log.lines.length === 0) {
    return <p>{t('The server has no log for this document. Retracting a file erases its log.')}</p>;
  }
  const isLong = log.lines.length > linesShown;
  const notable = isLong ? log.lines.filter(({ level }) => level !== 'INFO') : [];
  const lines = (notable.length > 0 ? notable : log.lines).slice(-linesShown);
  return (
    <table className="table ingestion-log">
      {isLong && (
        <caption className="muted">
          {notable.length > 0
            ? t('Of {count, number} lines, these are the last warnings and errors.', {
                count: log.lines.length,
              })
            : t('Of {count, number} lines, these are the last {shown}.', {
                count: log.lines.length,
                shown: linesShown,
              })}
        </caption>
      )}
      <thead>
        <tr>
          <th>{t('Time')}</th>
          <th>{t('Stage')}</th>
          <th>{t('Message')}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ at, level, stage, message }, index) => (
          <tr key={index}>
            <td>{dayAndTime(at)}</td>
            <td>{stage}</td>
            <td>
              {level === 'ERROR' && <Badge tone="fault">{t('Error')}</Badge>}
              {level.startsWith('WARN') && <Badge tone="warning">{t('Warning')}</Badge>} {message}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
