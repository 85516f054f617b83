import { checkSupport } from '../../../main/analysis/support/check-support';
import { supportJson } from '../../../main/analysis/support/support-json';

/** The figures and names of an answer that its one source lacks. */
export const unsupportedIn = (answer: string, source: string) =>
  supportJson(
    checkSupport({
      answer,
      citizenWords: '',
      passages: [{ text: source, place: null }],
      unread: [],
    }),
  ).unsupported;

const rule = (number: number) =>
  `Whoever applies for a permit of this class must come to the district office in Kisumu, show proof of address, and pay KES ${number} at the counter. The office then sends its decision by post.\n`;

export function timeCheck(characters: number): number {
  const rules = Array.from({ length: characters / rule(1000).length }, (_, index) => rule(index));
  const source = rules.join('');
  const started = performance.now();
  const missing = unsupportedIn('Pay KES 1,500 in Kisumu, and wait 10 days.', source);
  if (missing.length !== 1) throw new Error('The check gave a wrong result.');
  return performance.now() - started;
}
