import { demoLanguages } from '#contract/demo';
import { isStrayLine } from '../chatqna/stray-lines';
import type { Stack } from '../stack';
import { glossary, translatedLines } from './phrasebook';

const scripts = {
  AR: /\p{Script=Arabic}/u,
  ZH: /\p{Script=Han}/u,
  TH: /\p{Script=Thai}/u,
};

const glossaryWordsIn = (text: string) =>
  Object.entries(glossary).flatMap(([english, spelling]) => (spelling.test(text) ? [english] : []));

export function detectLanguage(text: string): string {
  const byScript = Object.entries(scripts).find(([, script]) => script.test(text));
  return byScript?.[0] ?? (glossaryWordsIn(text).length > 0 ? 'FR' : 'EN');
}

function reachTranslator({ switches, telemetry }: Stack): boolean {
  const running = switches.isRunning('vllm-translation-guardrail');
  if (!running) telemetry.log('WARN', 'backend', 'The translation service did not answer');
  return running;
}

export function translateQuestion(stack: Stack, text: string, language: string) {
  if (language === 'EN') return { text, status: 'passthrough_english' };
  if (!reachTranslator(stack) || !demoLanguages.includes(language)) {
    return { text, status: 'fallback_error' };
  }
  return { text: glossaryWordsIn(text).join(' ') || text, status: 'translated' };
}

function translateLine(line: string, language: string): string | undefined {
  if (line === '') return line;
  const numbers = line.match(/\d+/g) ?? [];
  const pattern = translatedLines[line.replace(/\d+/g, '#')]?.[language];
  return typeof pattern === 'string'
    ? pattern.replace(/#/g, () => numbers.shift() ?? '')
    : undefined;
}

/** Null where the translation fails, as it does for any line that the phrasebook lacks. */
export async function translateAnswer(
  stack: Stack,
  text: string,
  language: string,
): Promise<string | null> {
  const { fault } = stack.switches;
  await stack.wait(400);
  if (!reachTranslator(stack) || fault === 'translation-failed') return null;
  if (fault === 'wrong-language') return text;
  const lines = text
    .split('\n')
    .map((line) => (isStrayLine(line, fault) ? line : translateLine(line, language)));
  if (lines.includes(undefined)) return null;
  const translation = lines.join('\n');
  return fault === 'changed-figure' ? translation.replace(/\d{2,}/, '$&0') : translation;
}
