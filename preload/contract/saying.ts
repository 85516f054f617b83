import type { Phrase } from './phrase';

/** Zod carries only text, so a schema's phrase travels through it as JSON. Read it with `plain-input.ts`. */
export const saying = (phrase: Phrase) => JSON.stringify(phrase);

export const saidIn = (message: string) =>
  message.startsWith('{') ? (JSON.parse(message) as Phrase) : null;
