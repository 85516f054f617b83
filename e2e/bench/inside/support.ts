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
