import { omit } from 'es-toolkit';
import { logsAttachment, savedLogs } from '#contract/logs';
import { knownLine } from '../products/genie/log-patterns';

/** Exported files hold only what a known pattern covers. The rest may be about other citizens. */
export function withExportedLogs(attachments: Record<string, unknown>): Record<string, unknown> {
  const saved = savedLogs(attachments);
  if (!saved) return omit(attachments, [logsAttachment]);
  const lines = saved.lines.flatMap((line) => {
    const known = knownLine(line.message);
    return known ? { ...line, message: known.matched } : [];
  });
  return { ...attachments, [logsAttachment]: { ...saved, lines } };
}
