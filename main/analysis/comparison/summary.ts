import type { Comparison, FigureChange, Wording } from '#contract/comparison';
import { languageName } from '#contract/languages';
import type { Outcome, Turn } from '#contract/turn';
import { counted } from '#contract/wording';
import { excerpt } from '../../protocol/server-error';
import { listed } from '../phrases';
import { namesOf } from './compare-sources';

type Summary = Pick<Comparison, 'tone' | 'headline' | 'detail'>;
type Differences = Omit<Comparison, keyof Summary>;

/** One kind of change: its headline, should it be the weightiest, and its clause of the detail. */
type Remark = Omit<Summary, 'detail'> & { clause: string };

const outcomePhrases: Record<Outcome, string> = {
  complete: 'is complete',
  empty: 'is empty',
  cut: 'was cut off',
  failed: 'failed',
  stalled: 'stalled',
  cancelled: 'was stopped',
  interrupted: 'was interrupted',
};

const grainNotes: Record<Wording['grain'], string> = {
  word: '',
  sentence: 'The answers are too long to compare by word, so whole sentences are marked.',
  block:
    'The answers are too long to compare in detail, so all that lies between their first and last difference is marked.',
};

const quotedList = (names: string[]) => listed(names.map((name) => `“${excerpt(name)}”`));

function onOutcome(a: Outcome, b: Outcome): Remark | null {
  if (a === 'complete' && b === 'complete') return null;
  const eitherComplete = a === 'complete' || b === 'complete';
  return {
    tone: b === 'complete' ? 'warning' : 'fault',
    headline: eitherComplete ? 'The outcome changed.' : 'Neither answer is complete.',
    clause: `A ${outcomePhrases[a]} and B ${outcomePhrases[b]}`,
  };
}

function onSources({ sources }: Differences): Remark | null {
  const [lost, gained] = [
    quotedList(namesOf(sources, 'lost')),
    quotedList(namesOf(sources, 'gained')),
  ];
  if (!lost && !gained) return null;
  const instead = gained && ` and cites ${gained} instead`;
  const clause = lost ? `B lost ${lost}${instead}` : `B gained ${gained}`;
  return { tone: 'warning', headline: 'The sources changed.', clause };
}

const figurePhrase = ({ a, b }: FigureChange) =>
  a && b ? `${a} → ${b}` : `${a ?? b ?? ''} only in ${a ? 'A' : 'B'}`;

function onFigures({ figures }: Differences): Remark | null {
  if (figures.length === 0) return null;
  const one = figures.length === 1;
  const subject = one
    ? 'one figure in the answer differs'
    : `${figures.length} figures in the answer differ`;
  return {
    tone: 'warning',
    headline: one ? 'A figure changed.' : 'Figures changed.',
    clause: `${subject} (${listed(figures.map(figurePhrase))})`,
  };
}

function onFindings({ findings }: Differences, a: Turn, b: Turn): Remark | null {
  const weighty = (turn: Turn, codes: string[]) =>
    turn.findings.filter(({ code, severity }) => severity !== 'minor' && codes.includes(code));
  const [gained, lost] = [weighty(b, findings.gained), weighty(a, findings.lost)];
  const shown = gained.length > 0 ? gained : lost;
  if (shown.length === 0) return null;
  const codes = listed(shown.map(({ code }) => code));
  return {
    tone: gained[0]?.severity === 'fault' ? 'fault' : 'warning',
    headline: 'The findings changed.',
    clause: `only ${shown === gained ? 'B' : 'A'} has ${counted(shown.length, 'finding')} of note (${codes})`,
  };
}

function onEnvelope(a: Turn, b: Turn): Remark | null {
  if ((a.envelope === null) === (b.envelope === null)) return null;
  const clause = `${a.envelope ? 'B' : 'A'} has no envelope, so its sources are unknown`;
  return { tone: 'neutral', headline: 'The sources cannot be compared.', clause };
}

function onLanguage({ languages }: Differences, a: Turn, b: Turn): Remark | null {
  if (!languages) return null;
  const spoken = (turn: Turn, code: string) =>
    languageName(code) + (turn.stored ? ' (a stored query keeps no translation)' : '');
  return {
    tone: 'neutral',
    headline: 'The answers are in different languages.',
    clause: `A is in ${spoken(a, languages.a)} and B in ${spoken(b, languages.b)}, so no wording is marked`,
  };
}

function onOrder({ sources }: Differences): Remark | null {
  const moved = quotedList(namesOf(sources, 'moved'));
  if (!moved) return null;
  return { tone: 'neutral', headline: 'The sources changed places.', clause: `${moved} moved` };
}

/** Smaller shifts come from rounding and from ordinary variation between runs. */
const notableScoreShift = 0.05;

function onScore({ scores }: Differences): Remark | null {
  const { a, b, delta } = scores.confidence;
  if (a === null || b === null || Math.abs(delta ?? 0) < notableScoreShift) return null;
  const clause = `the confidence went from ${a.toFixed(2)} to ${b.toFixed(2)}`;
  return { tone: 'neutral', headline: 'The confidence changed.', clause };
}

function onWording({ wording, sources }: Differences): Remark {
  const kept = sources?.length ? 'the sources and figures are the same' : 'no figure differs';
  return wording.removed.length + wording.added.length > 0
    ? { tone: 'neutral', headline: 'Only the wording changed.', clause: kept }
    : {
        tone: 'good',
        headline: 'The answers are the same.',
        clause: sources?.length ? 'so are their sources' : '',
      };
}

function requestNote({ requests }: Differences): string {
  if (!requests) return 'Whether the requests were alike is unknown.';
  if (requests.length === 0) return 'The requests are the same.';
  return `The requests differ in ${listed(
    requests.map(({ field }) => field),
    requests.length,
  )}.`;
}

export function summarise(differences: Differences, a: Turn, b: Turn): Summary {
  if (!a.outcome || !b.outcome) {
    return {
      tone: 'neutral',
      headline: 'An answer is still arriving.',
      detail: requestNote(differences),
    };
  }
  const outcome = onOutcome(a.outcome, b.outcome);
  // An unfinished answer lacks figures and an envelope for that reason alone.
  const weighty = outcome
    ? [outcome, onSources(differences)]
    : [
        onSources(differences),
        onFigures(differences),
        onFindings(differences, a, b),
        onEnvelope(a, b),
      ];
  const found = weighty.some(Boolean) ? weighty : [onOrder(differences), onScore(differences)];
  const [first = onWording(differences), ...others] = [
    ...found,
    onLanguage(differences, a, b),
  ].filter((remark) => remark !== null);

  const clauses = [first, ...others].map(({ clause }) => clause).join('; ');
  const sentence = clauses && `${clauses.charAt(0).toUpperCase()}${clauses.slice(1)}.`;
  return {
    tone: others.some(({ tone }) => tone === 'fault') ? 'fault' : first.tone,
    headline: first.headline,
    detail: [sentence, requestNote(differences), grainNotes[differences.wording.grain]]
      .filter(Boolean)
      .join(' '),
  };
}
