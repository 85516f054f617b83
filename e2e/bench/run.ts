// `npm run bench [-- NAME…] [--json]`
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { measureDecode } from './measure-decode.ts';
import { measureDocuments, measureExplain } from './measure-documents.ts';
import { measureLatency } from './latency/measure-latency.ts';
import { measureIdle } from './measure-idle.ts';
import { measureSearch } from './measure-search.ts';
import { measureSeek } from './measure-seek.ts';
import { measureStartup } from './measure-startup.ts';
import { measureSupport } from './measure-support.ts';
import { measureSweep } from './measure-sweep.ts';
import type { Measurement } from './measurement.ts';
import { measureRender } from './render/measure-render.ts';

/** Each benchmark, with the lines that it gives and the ratio that each should stay under. */
const benchmarks = [
  { measure: measureRender, targets: { render: 0.35, 'render-growth': 10 } },
  { measure: measureLatency, targets: { latency: 1.5 } },
  { measure: measureDecode, targets: { decode: 2.5 } },
  { measure: measureSeek, targets: { seek: 1.5 } },
  { measure: measureSearch, targets: { search: 2 } },
  { measure: measureSupport, targets: { support: 12 } },
  { measure: measureDocuments, targets: { documents: 1.5, 'index-memory': null } },
  { measure: measureSweep, targets: { 'sweep-growth': 12, 'sweep-memory': null } },
  { measure: measureExplain, targets: { explain: null } },
  { measure: measureStartup, targets: { startup: 1.5 } },
  { measure: measureIdle, targets: { memory: 1.6, 'idle-cpu': null, disk: null } },
];

const rounded = (value: number | null) => value && Number(value.toPrecision(3));

function describe({ name, ours, baseline, ratio, unit, note }: Measurement, target: number | null) {
  const against = baseline === null ? '' : ` against ${baseline} ${unit}: ratio ${ratio}`;
  const held = target === null ? '' : `, ${ratio <= target ? 'within' : 'OVER'} ${target}`;
  return `${name.padEnd(14)}${ours} ${unit}${against}${held}${note ? ` (${note})` : ''}`;
}

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
});
const names = benchmarks.flatMap(({ targets }) => Object.keys(targets));
const wanted = positionals.length > 0 ? positionals : names;
if (wanted.some((name) => !names.includes(name))) {
  console.error(`The benchmarks are: ${names.join(', ')}.`);
  process.exit(2);
}

const wantedOf = ({ targets }) => wanted.filter((name) => name in targets);
const chosen = benchmarks.filter((benchmark) => wantedOf(benchmark).length > 0);
const { measure, targets } = chosen.pop();

// Each has a process of its own, so that none inherits another's heap or compiled code. The last
// runs in this one: a second Electron would take a share of the pages that `memory` counts.
for (const benchmark of chosen) {
  const args = [import.meta.filename, ...wantedOf(benchmark), ...(values.json ? ['--json'] : [])];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}

for (const { ours, baseline, ratio, name, ...rest } of await measure()) {
  if (!wanted.includes(name)) continue;
  const figures = { ours: rounded(ours), baseline: rounded(baseline), ratio: rounded(ratio) };
  const line = { name, ...figures, ...rest };
  console.log(values.json ? JSON.stringify(line) : describe(line, targets[name]));
}
