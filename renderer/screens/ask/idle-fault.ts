import { demoLanguages, type DemoFault } from '#contract/demo';
import type { Route } from '#contract/question';
import { t } from '../../ui/labels';

interface Draft {
  language?: string | null;
  stream: boolean;
}

const needStreaming: DemoFault[] = ['cut', 'slow', 'long-pause', 'buffered', 'changed-figure'];
const needTranslation: DemoFault[] = ['changed-figure', 'translation-failed'];

/** Why a demo fault would not show in the answer to this draft; null if it would. */
export function whyIdle(
  fault: DemoFault,
  { language, stream }: Draft,
  route: Route,
): string | null {
  if (!stream && needStreaming.includes(fault)) {
    return t('This fault needs streaming. Turn on “Stream the answer”.');
  }
  if (stream && route === 'direct' && needTranslation.includes(fault)) {
    return t('This fault needs the backend route, since ChatQnA’s own stream is never translated.');
  }
  if (fault === 'changed-figure' && !demoLanguages.includes(language ?? '')) {
    return t('This fault needs a translation. Pick French, Arabic, Chinese or Thai.');
  }
  if (fault === 'translation-failed' && (!language || language === 'EN')) {
    return t('This fault needs a translation. Pick a language other than English.');
  }
  if (fault === 'wrong-language' && !language) return t('This fault needs a language. Pick one.');
  return null;
}
