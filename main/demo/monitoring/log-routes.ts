import { countBy } from 'es-toolkit';
import type { Guard } from '../backend/guard';
import { dateOf, dayMs, daysAgo } from '../calendar';
import { Refusal } from '../http/replies';
import { mapRoutes, type Call, type Routes } from '../http/router';
import type { LogLine } from './log-line';

type Period = [from: number, until: number];

const levels = ['TRACE', 'DEBUG', 'INFO', 'WARN', 'ERROR', 'FATAL'];

const namedRanges: Partial<Record<string, [firstDaysAgo: number, lastDaysAgo: number]>> = {
  today: [0, 0],
  yesterday: [1, 1],
  week: [7, 0],
  month: [30, 0],
};

const invalid = (message: string) => new Refusal(400, { error: 'invalid_filter', message });

function instant(text: string): number {
  const time = Date.parse(text);
  if (Number.isNaN(time)) throw invalid('A date cannot be read');
  return time;
}

function wholeDays({ dateRange = 'today', startDate, endDate }: Call['query']): Period {
  if (startDate && endDate) {
    if (startDate.length + endDate.length > 20) throw invalid('A date is YYYY-MM-DD');
    return [instant(startDate), instant(endDate) + dayMs - 1];
  }
  const range = namedRanges[dateRange];
  if (!range) throw invalid('The range is unknown, or lacks a date');
  return [daysAgo(range[0]), daysAgo(range[1]) + dayMs - 1];
}

function filterOf({ level = 'all', service = 'all' }: Call['query'], term = '') {
  const wanted = level.toUpperCase().replace('WARNING', 'WARN');
  if (wanted !== 'ALL' && !levels.includes(wanted)) throw invalid('The level is unknown');
  const phrase = term.replace(/[*?:\\"'(){}[\]=,;!|&<>`]|\b(?:and|or|not)\b/gi, ' ').trim();
  return (line: LogLine) =>
    (wanted === 'ALL' || line.level === wanted) &&
    (service === 'all' || line.service.includes(service)) &&
    line.message.includes(phrase);
}

function page(lines: LogLine[], limit: number, offset: number) {
  const logs = lines.slice(offset, offset + limit).map(({ at, ...line }) => {
    const timestamp = new Date(at).toISOString();
    const stream = { service: line.service, environment: 'demo' };
    return { timestamp, date: dateOf(at), time: timestamp.slice(11, 19), ...line, stream };
  });
  return { logs, total: lines.length, limit, offset };
}

const countsOf = (lines: LogLine[]) => Object.entries(countBy(lines, ({ service }) => service));

/** The log routes of the newest backend, which reads every container's lines. */
export function logRoutes(guard: Guard, recent: LogLine[], past: () => Promise<LogLine[]>): Routes {
  const within = (lines: LogLine[], [from, until]: Period) =>
    lines.filter(({ at }) => at >= from && at <= until);
  const linesIn = async (period: Period) => within([...recent, ...(await past())], period);

  const routes: Routes = {
    'GET /api/admin/logs': async ({ query }) => {
      const { start, end, q, limit, offset } = query;
      const period: Period = [start ? instant(start) : daysAgo(0), end ? instant(end) : Infinity];
      const found = (await linesIn(period)).filter(filterOf(query, q));
      return page(found, Math.min(Number(limit) || 100, 10_000), Number(offset) || 0);
    },

    'GET /api/admin/logs/search': async ({ query }) =>
      page((await linesIn(wholeDays(query))).filter(filterOf(query, query.term)), 1000, 0),

    'GET /api/admin/logs/summary': async ({ query }) => {
      const today = dateOf(Date.now());
      const { date = today } = query;
      const period = wholeDays({ startDate: date, endDate: date });
      // Health asks for today's at once, and should not wait for the past to be invented.
      const lines = date === today ? within(recent, period) : await linesIn(period);
      const rows = (type: string) =>
        countsOf(lines.filter(({ level }) => level.startsWith(type))).map(([service, count]) => ({
          type,
          typeKey: type.toLowerCase(),
          service,
          count,
        }));
      const services = countsOf(lines).map(([name, count]) => ({ name, count }));
      return { errors: rows('ERROR'), warnings: rows('WARN'), services, date, degraded: false };
    },
  };
  return mapRoutes(routes, guard.forAdmins);
}
