import { demoLanguages, type DemoFault } from '#contract/demo';

interface Draft {
  language?: string | null;
  stream: boolean;
}

const needStreaming: DemoFault[] = ['cut', 'slow', 'long-pause', 'buffered', 'changed-figure'];

/** Why a demo fault would not show in the answer to this draft; null if it would. */
export function whyIdle(fault: DemoFault, { language, stream }: Draft): string | null {
  if (!stream && needStreaming.includes(fault)) {
    return 'This fault needs streaming. Turn on “Stream the answer”.';
  }
  if (fault === 'changed-figure' && !demoLanguages.includes(language ?? '')) {
    return 'This fault needs a translation. Pick French, Arabic, Chinese or Thai.';
  }
  if (fault === 'translation-failed' && (!language || language === 'EN')) {
    return 'This fault needs a translation. Pick a language other than English.';
  }
  if (fault === 'wrong-language' && !language) return 'This fault needs a language. Pick one.';
  return null;
}
