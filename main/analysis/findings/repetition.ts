import type { Span } from '#contract/finding';
import { definePhrases } from '#contract/phrase';
import { mask } from '#contract/escalation';
import { readText } from '../text/read-text';
import { inAnswer, type Rule } from './rule';

const says = definePhrases('repetition', {
  label: 'Repetition',
  message: 'The same passage repeats {count, number} times in a row.',
  runsOn: 'One character repeats {count, number} times in a row.',
  nextStep:
    'The model fell into a loop. Re-run it; if it loops again, escalate to the platform team.',
});

const fewestRepeats = 5;
const shortestLoop = 200;
const longestPassage = 1000;
const sampleLength = 16;
/** Close enough that a sample and its next copy fall inside even the shortest loop. */
const sampleStep = 128;

const longRuns = /([^\s█])\1{39,}/gu;
/** Longer than any rule under a heading, or any blank to fill in. */
const shortestLayoutRun = 250;

/** What tables, rules, blanks and masks are drawn with. */
const layout = new RegExp(String.raw`^[\s\-–—_=.…·*#~+:|\u2500-\u259f${mask}]+$`);

type Loop = Span & { period: number };

/** The stretch around `at` in which the text repeats itself, going by a sample taken there. */
function repeatsAround(text: string, at: number): Loop | null {
  const ahead = text.slice(at + 1, at + longestPassage + sampleLength);
  const period = ahead.indexOf(text.slice(at, at + sampleLength)) + 1;
  if (period === 0) return null;
  let start = at;
  let end = at + period;
  while (start > 0 && text.charCodeAt(start - 1) === text.charCodeAt(start - 1 + period)) start--;
  while (end < text.length && text.charCodeAt(end) === text.charCodeAt(end - period)) end++;
  return { start, end, period };
}

function findLoop(text: string): Loop | null {
  for (let at = 0; at < text.length; at += sampleStep) {
    const loop = repeatsAround(text, at);
    if (!loop || loop.end - loop.start < Math.max(shortestLoop, fewestRepeats * loop.period))
      continue;
    const passage = text.slice(at, at + loop.period);
    if (!layout.test(passage)) return loop;
    at = Math.max(at, loop.end - sampleStep);
  }
  return null;
}

/** One character that runs on, outside code and a table's rule. */
function findRun(prose: string): Loop | null {
  for (const {
    0: { length },
    1: character = '',
    index,
  } of prose.matchAll(longRuns)) {
    const end = index + length;
    const isLayout = length < shortestLayoutRun || /^:? ?\|/.test(prose.slice(end, end + 3));
    if (!(layout.test(character) && isLayout))
      return { start: index, end, period: character.length };
  }
  return null;
}

export const repetition: Rule = {
  code: 'repetition',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const run = findRun(readText(turn).prose);
    const loop = run ?? findLoop(turn.answer);
    if (!loop) return null;
    const { start, end, period } = loop;
    return {
      message: (run ? says.runsOn : says.message)({ count: Math.floor((end - start) / period) }),
      ...inAnswer(turn, [{ start: start + period, end }]),
      nextStep: says.nextStep,
    };
  },
};
