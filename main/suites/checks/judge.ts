import type { Source } from '#contract/envelope';
import { quantity } from '#contract/format';
import { languageName } from '#contract/languages';
import { definePhrases, firstFew } from '#contract/phrase';
import type { Check } from '#contract/suite';
import { checkName } from '#contract/suite-wording';
import { matchSources } from '../../analysis/comparison/match-sources';
import { figuresLacking, holdsPhrase } from './holds';
import type { Observation } from './observation';
import { remark, summaries, type Remark } from './remarks';

const says = definePhrases('judge', {
  unjudged: '“{check}” could not be judged: {reason}.',
  running: 'The answer has not ended.',
  uncited: 'It does not cite {source}.',
  lacked: 'It does not contain “{phrase}”.',
  contained: 'It contains “{phrase}”.',
  unconfident: 'Its confidence is {found}, below {wanted}.',
  language: 'It seems to be in {found}, not {wanted}.',
  slow: 'Its first text came after {found}, later than {wanted} s.',
  unabstained: 'It was answered, where the server should abstain.',
  abstained: 'The server abstained.',
  declined: 'It only says that it cannot answer.',
  sourceless: 'It cites no source.',
  referenceFigures: 'It lacks {figures} of the reference answer.',
  unsupported: 'Its sources lack {figures}.',
});

const gaps = definePhrases('unjudged', {
  envelope: 'no envelope came',
  confidence: 'no confidence was sent',
  language: 'the language could not be detected',
  times: 'no times were recorded',
  abstention: 'the server does not say whether it abstained',
  reference: 'there is no reference answer',
  sources: 'the answer cites no source',
  unchecked: 'its sources were not read',
  unread: 'a source could not be read',
});

/** Why a check did not pass. */
export interface Objection extends Remark {
  state: 'failed' | 'unjudged';
}

const failed = (...given: Parameters<typeof remark>): Objection => ({
  state: 'failed',
  ...remark(...given),
});

function unjudged(check: Check, gap: keyof typeof gaps): Objection {
  const reason = gaps[gap];
  const detail = says.unjudged({ check: checkName(check), reason });
  return { state: 'unjudged', ...remark('unjudged', gap, summaries.unjudged({ reason }), detail) };
}

/** Null if the answer passes. */
export function judge(check: Check, seen: Observation, referenceAnswer?: string): Objection | null {
  if (seen.outcome !== 'complete') {
    const { code, message } = seen.problem ?? { code: 'running', message: says.running };
    return failed('incomplete', code, summaries.incomplete({ code }), message);
  }
  switch (check.kind) {
    case 'completes':
      return null;
    case 'no-fault': {
      if (!seen.faults[0]) return null;
      const { code, message } = seen.faults[0];
      return failed('fault', code, summaries.fault({ code }), message);
    }
    case 'cites': {
      if (!seen.sources) return unjudged(check, 'envelope');
      if (cites(seen.sources, check)) return null;
      const { source } = check;
      return failed('uncited', source, summaries.uncited({ source }), says.uncited({ source }));
    }
    case 'contains':
    case 'avoids': {
      const { phrase } = check;
      if (holdsPhrase(seen, phrase) === (check.kind === 'contains')) return null;
      const kind = check.kind === 'contains' ? 'lacked' : 'contained';
      return failed(kind, phrase, summaries[kind]({ phrase }), says[kind]({ phrase }));
    }
    case 'min-confidence': {
      if (seen.confidence === null)
        return unjudged(check, seen.sources ? 'confidence' : 'envelope');
      if (seen.confidence >= check.confidence) return null;
      const values = {
        found: quantity('score', seen.confidence),
        wanted: String(check.confidence),
      };
      return failed('unconfident', '', summaries.unconfident, says.unconfident(values));
    }
    case 'language': {
      if (!seen.language) return unjudged(check, 'language');
      if (seen.language === check.language.split('-')[0]) return null;
      const names = { found: languageName(seen.language), wanted: languageName(check.language) };
      const subject = `${seen.language} ${check.language}`;
      return failed('language', subject, summaries.language(names), says.language(names));
    }
    case 'first-text': {
      if (seen.firstTextMs === null) return unjudged(check, 'times');
      if (seen.firstTextMs <= check.seconds * 1000) return null;
      const values = {
        found: quantity('seconds', seen.firstTextMs),
        wanted: String(check.seconds),
      };
      return failed('slow', '', summaries.slow, says.slow(values));
    }
    case 'abstains':
      if (!seen.sources) return unjudged(check, 'envelope');
      if (seen.abstained) return null;
      if (seen.abstained === null && seen.sources.length === 0)
        return unjudged(check, 'abstention');
      return failed('unabstained', '', summaries.unabstained, says.unabstained);
    case 'answers':
      if (seen.abstained) return failed('unanswered', '', summaries.unanswered, says.abstained);
      if (seen.declines) return failed('unanswered', '', summaries.unanswered, says.declined);
      if (!seen.sources) return unjudged(check, 'envelope');
      if (seen.sources.length > 0) return null;
      return failed('sourceless', '', summaries.sourceless, says.sourceless);
    case 'reference-figures': {
      if (!referenceAnswer) return unjudged(check, 'reference');
      const lacking = figuresLacking(seen, referenceAnswer);
      if (lacking.length === 0) return null;
      const detail = says.referenceFigures({ figures: firstFew(lacking, 5) });
      return failed('referenceFigures', '', summaries.referenceFigures, detail);
    }
    case 'supported-figures':
      return judgeSupport(check, seen);
  }
}

function judgeSupport(check: Check, { sources, support }: Observation): Objection | null {
  if (!sources) return unjudged(check, 'envelope');
  if (!support) return unjudged(check, sources.length === 0 ? 'sources' : 'unchecked');
  if (support.unsupported.length === 0) return support.unread ? unjudged(check, 'unread') : null;
  const detail = says.unsupported({ figures: firstFew(support.unsupported, 5) });
  return failed('unsupported', '', summaries.unsupported, detail);
}

/** People name a file with or without its extension, or by its id. */
function cites(sources: Source[], { source: name, id = name }: { source: string; id?: string }) {
  const spellings = sources.flatMap((source) => [
    source,
    { ...source, name: source.name?.replace(/\.[a-z]\w{1,4}$/i, '') },
  ]);
  const wanted = { source: { id, name, labels: [] }, rank: 1 };
  const cited = spellings.map((source) => ({ source, rank: 1 }));
  return matchSources(cited, [wanted]).size > 0;
}
