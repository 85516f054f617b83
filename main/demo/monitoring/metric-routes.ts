import { Refusal } from '../http/replies';
import type { Routes } from '../http/router';
import { evaluate } from './promql';
import type { Telemetry } from './telemetry';

const mostPoints = 11_000;
const unitSeconds: Partial<Record<string, number>> = { m: 60, h: 3600 };

const badData = (error: string) =>
  new Refusal(400, { status: 'error', errorType: 'bad_data', error });

const parseTime = (text = '') => (/^[\d.]+$/.test(text) ? Number(text) : Date.parse(text) / 1000);
const parseStep = (text = '') => parseFloat(text) * (unitSeconds[text.slice(-1)] ?? 1);

const success = (resultType: string, result: object[]) => ({
  status: 'success',
  data: { resultType, result },
});

/** Prometheus's query API, which VictoriaMetrics offers. */
export function metricRoutes({ chats }: Telemetry): Routes {
  function pointsAt(times: number[], query = '') {
    const series = evaluate(query, chats);
    if (!series) throw badData('the demo knows only the queries that the console sends');
    return times.flatMap((time) => {
      const value = series(time);
      return value === undefined ? [] : [[time, String(value)]];
    });
  }

  return {
    'GET /api/v1/query': ({ query }) => {
      const time = query.time ? parseTime(query.time) : Date.now() / 1000;
      if (Number.isNaN(time)) throw badData('invalid time');
      const result = pointsAt([time], query.query).map((value) => ({ metric: {}, value }));
      return success('vector', result);
    },

    'GET /api/v1/query_range': ({ query }) => {
      const [start, step] = [parseTime(query.start), parseStep(query.step)];
      const length = Math.floor((parseTime(query.end) - start) / step) + 1;
      if (!(length > 0 && length <= mostPoints)) throw badData('invalid start, end or step');
      const times = Array.from({ length }, (_unused, index) => start + index * step);
      const values = pointsAt(times, query.query);
      return success('matrix', values.length > 0 ? [{ metric: {}, values }] : []);
    },
  };
}
