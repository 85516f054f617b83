import { partnerOf } from '#contract/pairing';
import { score, seconds } from '#contract/format';
import { word } from '#contract/word';
import { compareTurns } from '../analysis/comparison/compare-turns';
import { detail, facts, heading, quote, table, type Block } from './blocks';
import type { DiagnosedSession, DiagnosedTurn } from './diagnosed-sessions';

const ranked = (rank: number | null, value: number | null) =>
  rank === null ? 'not cited' : `rank ${rank}, score ${score(value)}`;

function pairBlocks(a: DiagnosedTurn, b: DiagnosedTurn): Block[] {
  const { tone, headline, detail: text, sources, scores, timing, ...more } = compareTurns(a, b);
  const { figures, findings, outcome, requests, wording } = more;
  return [
    { kind: 'sentence', lead: word(headline), text: word(text), tone },
    ...table(
      ['Source', 'Change', 'A', 'B'],
      sources?.map((row) => [
        row.name,
        row.change,
        ranked(row.rankA, row.scoreA),
        ranked(row.rankB, row.scoreB),
      ]),
    ),
    ...table(
      ['Compared', 'A', 'B'],
      [
        ['Outcome', outcome.a ?? '–', outcome.b ?? '–'],
        ['Confidence', score(scores.confidence.a), score(scores.confidence.b)],
        ['First text', seconds(timing.firstTextMs.a), seconds(timing.firstTextMs.b)],
        ['Total', seconds(timing.totalMs.a), seconds(timing.totalMs.b)],
        ...figures.map((figure) => ['Figure in the answer', figure.a ?? '–', figure.b ?? '–']),
        ...(requests ?? []).map((request) => [
          `Request: ${request.field}`,
          word(request.a),
          word(request.b),
        ]),
      ],
    ),
    ...facts({
      'Found only in A': findings.lost.join(', '),
      'Found only in B': findings.gained.join(', '),
    }),
    ...detail('Wording', [
      ...quote('A, with what B lacks marked', a.answer, wording.removed),
      ...quote('B, with what is new marked', b.answer, wording.added),
    ]),
  ];
}

export const comparisonBlocks = (a: DiagnosedSession, b: DiagnosedSession): Block[] =>
  a.turns.flatMap((turn, index) => {
    const partner = partnerOf(turn, a.turns, b.turns);
    if (!partner) return [];
    const title = `Turn ${index + 1} of A compared with turn ${b.turns.indexOf(partner) + 1} of B`;
    return [heading(2, title), ...pairBlocks(turn, partner)];
  });
