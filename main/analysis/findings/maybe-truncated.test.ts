import { chunk } from '../../protocol/fixtures/recordings';
import { answers } from '../fixtures/answers';
import { enveloped, frames, saying } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { maybeTruncated } from './maybe-truncated';

const twoParagraphs = `${answers.EN}\n\nThe new card is ready in ten working days and is sent to the office. `;

testRule(maybeTruncated, {
  hits: [
    saying('To renew a permit,'),
    saying('1. Bring the'),
    saying('Run:\n\n```\nls'),
    saying(`${twoParagraphs}You can then coll`),
    enveloped({ degenerate_truncated: true }),
  ],
  nearMisses: [
    saying('Yes'),
    saying('Use form A'),
    frames([chunk('To renew a permit,')]),
    ...[
      '\n- two recent photographs taken against a plain background',
      'See https://gov.example/cards',
      'Opening hours: weekdays from nine to five',
      '\n\nKind regards',
      'Call 0800 123',
      answers.TH,
    ].map((end) => saying(twoParagraphs + end)),
  ],
});
