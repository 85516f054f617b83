import { francAll } from 'franc-min';

/** franc's codes for the languages that have one here. It cannot tell Malay from Indonesian. */
const codes = new Map(
  Object.entries({
    arb: 'AR',
    ben: 'BN',
    cmn: 'ZH',
    deu: 'DE',
    eng: 'EN',
    fra: 'FR',
    ind: 'ID',
    zlm: 'ID',
    ita: 'IT',
    nld: 'NL',
    por: 'PT',
    rus: 'RU',
    spa: 'ES',
    swh: 'SW',
    tha: 'TH',
  }),
);

/**
 * How well a text's letters fit each language, best first, from 1 down. All of franc's languages
 * compete: held to GENIE.AI's, it would call any other one of them.
 */
export function scoresOf(text: string): Map<string, number> {
  const scores = new Map<string, number>();
  for (const [code, score] of francAll(text)) {
    const language = codes.get(code) ?? code;
    if (!scores.has(language)) scores.set(language, score);
  }
  return scores;
}
