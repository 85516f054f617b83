import type { Source } from '#contract/envelope';
import { languageName } from '#contract/languages';
import { describeCheck, type Check } from '#contract/suite';
import { word } from '#contract/word';
import { score, seconds } from '#contract/format';
import { matchSources } from '../../analysis/comparison/match-sources';
import { foldForSearch } from '../../sessions/store/search-index';
import type { Observation } from './observation';

/** Why a check did not pass. */
export interface Objection {
  state: 'failed' | 'unjudged';
  /** The same words for all answers with this trouble; they follow "3 questions". */
  cause: string;
  detail: string;
}

const failed = (cause: string, detail: string): Objection => ({ state: 'failed', cause, detail });

const unjudged = (check: Check, reason: string): Objection => ({
  state: 'unjudged',
  cause: `could not be judged: ${reason}`,
  detail: `“${describeCheck(check)}” could not be judged: ${reason}.`,
});

const noEnvelope = 'no envelope came';

/** Null if the answer passes. */
export function judge(check: Check, seen: Observation): Objection | null {
  if (seen.outcome !== 'complete') {
    const why = word(seen.problem?.message ?? 'The answer has not ended.');
    return failed(`did not complete (${seen.problem?.code ?? 'running'})`, why);
  }
  switch (check.kind) {
    case 'completes':
      return null;
    case 'no-fault': {
      const [fault] = seen.faults;
      return fault ? failed(`had the fault ${fault.code}`, word(fault.message)) : null;
    }
    case 'cites':
      if (!seen.sources) return unjudged(check, noEnvelope);
      if (cites(seen.sources, check)) return null;
      return failed(`did not cite ${check.source}`, `It does not cite ${check.source}.`);
    case 'contains':
      if (holds(seen.answer, check.phrase)) return null;
      return failed(`lacked “${check.phrase}”`, `It does not contain “${check.phrase}”.`);
    case 'avoids':
      if (!holds(seen.answer, check.phrase)) return null;
      return failed(`contained “${check.phrase}”`, `It contains “${check.phrase}”.`);
    case 'min-confidence':
      if (seen.confidence === null) {
        return unjudged(check, seen.sources ? 'no confidence was sent' : noEnvelope);
      }
      if (seen.confidence >= check.confidence) return null;
      return failed(
        'had too low a confidence',
        `Its confidence is ${score(seen.confidence)}, below ${check.confidence}.`,
      );
    case 'language': {
      if (!seen.language) return unjudged(check, 'the language could not be detected');
      if (seen.language === check.language.split('-')[0]) return null;
      const wrong = `in ${languageName(seen.language)}, not ${languageName(check.language)}`;
      return failed(`came back ${wrong}`, `It seems to be ${wrong}.`);
    }
    case 'first-text':
      if (seen.firstTextMs === null) return unjudged(check, 'no times were recorded');
      if (seen.firstTextMs <= check.seconds * 1000) return null;
      return failed(
        'started too slowly',
        `Its first text came after ${seconds(seen.firstTextMs)}, later than ${check.seconds} s.`,
      );
    case 'abstains':
      if (!seen.sources) return unjudged(check, noEnvelope);
      if (seen.abstained) return null;
      if (seen.abstained === null && seen.sources.length === 0) {
        return unjudged(check, 'the server does not say whether it abstained');
      }
      return failed('did not abstain', 'It was answered, where the server should abstain.');
  }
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

const plain = (text: string) => foldForSearch(text).replace(/\s+/g, ' ');

/** Whatever the case, accents, spacing or emphasis; but "300" is not in "3000" or "1,300". */
function holds(answer: string, phrase: string): boolean {
  // A phrase with emphasis of its own is looking for that.
  const text = /[*`]/.test(phrase) ? answer : answer.replace(/[*`]/g, '');
  const wanted = plain(phrase);
  const before = /^\d/.test(wanted) ? String.raw`(?<!\d[.,]?)` : '';
  const after = /\d$/.test(wanted) ? String.raw`(?!\d|[.,](?!00?(?!\d))\d)` : '';
  const literal = wanted.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(before + literal + after).test(plain(text));
}
