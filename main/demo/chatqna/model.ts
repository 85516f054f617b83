import type { DemoFault } from '#contract/demo';
import type { StoredDocument } from '../knowledge-base/knowledge-base';
import { strayLines } from './stray-lines';

export const modelId = 'demo-extractive';

const abstention =
  'I could not find this in the documents that I have, so I cannot give you a reliable answer. Please ask at your district office.';

const spanishAnswer =
  'Puede hacer este trámite en cualquier oficina de distrito. Lleve sus documentos y dos fotografías recientes, y el personal de la ventanilla le explicará los pasos que debe seguir y cuánto tiempo tendrá que esperar.';

const usageFrame =
  '{"id":"chatcmpl-7c1e","object":"chat.completion.chunk","model":"demo-extractive","choices":[],"usage":{"prompt_tokens":412,"completion_tokens":64,"total_tokens":476}}';

/** The best passage, with its fee filled in only if the fee schedule was retrieved too. */
function compose(passages: StoredDocument[]): string {
  const [best] = passages;
  if (!best) return abstention;
  const fees = passages.find((passage) => 'amounts' in passage);
  const amount = best.feeRow && fees?.amounts[best.feeRow];
  if (!amount) return best.misreading ?? best.text;
  return best.text.replace('Pay the fee.', `Pay the fee of ${amount} ${fees.howToPay}.`);
}

const tokenize = (text: string): string[] => text.match(/\s*\S{1,6}/g) ?? [];

/** What the model says about these passages, token by token. */
export function tokensFor(
  passages: StoredDocument[],
  fault: DemoFault,
  language: string,
): string[] {
  const { before = '', after = '' } = strayLines[fault] ?? {};
  const tokens = tokenize(before + compose(passages) + after);
  switch (fault) {
    case 'empty':
      return [];
    case 'leaked-marker':
      return [...tokens, ' |<-', 'MSG', '->|', '\nUS', 'ER:', ...tokenize(' Thank you.')];
    case 'leaked-json':
      return [...tokens, usageFrame];
    case 'no-answer':
      return tokenize(abstention);
    case 'repetition':
      return [...tokens, ...tokenize(' Please ask at your district office.'.repeat(20))];
    case 'wrong-language':
      return language === 'ES' ? tokens : tokenize(spanishAnswer);
    default:
      return tokens;
  }
}
