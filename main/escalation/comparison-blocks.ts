import { partnerOf } from '#contract/pairing';
import { score, seconds } from '#contract/format';
import { definePhrases } from '#contract/phrase';
import { t, word } from '#contract/word';
import { compareTurns } from '../analysis/comparison/compare-turns';
import { detail, facts, heading, quote, table, type Block } from './blocks';
import type { DiagnosedSession, DiagnosedTurn } from './diagnosed-sessions';

const changes = definePhrases('sourceChange', {
  lost: 'lost',
  gained: 'gained',
  moved: 'moved',
  same: 'same',
});

const ranked = (rank: number | null, value: number | null) =>
  rank === null ? t('not cited') : t('rank {rank}, score {score}', { rank, score: score(value) });

function pairBlocks(a: DiagnosedTurn, b: DiagnosedTurn): Block[] {
  const { tone, headline, detail: text, sources, scores, timing, ...more } = compareTurns(a, b);
  const { figures, findings, outcome, requests, wording } = more;
  return [
    { kind: 'sentence', lead: word(headline), text: word(text), tone },
    ...table(
      [t('Source'), t('Change'), 'A', 'B'],
      sources?.map((row) => [
        row.name,
        word(changes[row.change]),
        ranked(row.rankA, row.scoreA),
        ranked(row.rankB, row.scoreB),
      ]),
    ),
    ...table(
      [t('Compared'), 'A', 'B'],
      [
        [t('Outcome'), outcome.a ?? '–', outcome.b ?? '–'],
        [t('Confidence'), score(scores.confidence.a), score(scores.confidence.b)],
        [t('First text'), seconds(timing.firstTextMs.a), seconds(timing.firstTextMs.b)],
        [t('Total'), seconds(timing.totalMs.a), seconds(timing.totalMs.b)],
        ...figures.map((figure) => [t('Figure in the answer'), figure.a ?? '–', figure.b ?? '–']),
        ...(requests ?? []).map((request) => [
          t('Request: {field}', { field: request.field }),
          word(request.a),
          word(request.b),
        ]),
      ],
    ),
    ...facts({
      [t('Found only in A')]: findings.lost.join(', '),
      [t('Found only in B')]: findings.gained.join(', '),
    }),
    ...detail(t('Wording'), [
      ...quote(t('A, with what B lacks marked'), a.answer, wording.removed),
      ...quote(t('B, with what is new marked'), b.answer, wording.added),
    ]),
  ];
}

export const comparisonBlocks = (a: DiagnosedSession, b: DiagnosedSession): Block[] =>
  a.turns.flatMap((turn, index) => {
    const partner = partnerOf(turn, a.turns, b.turns);
    if (!partner) return [];
    const title = t('Turn {index} of A compared with turn {turns} of B', {
      index: index + 1,
      turns: b.turns.indexOf(partner) + 1,
    });
    return [heading(2, title), ...pairBlocks(turn, partner)];
  });
