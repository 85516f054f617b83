import { chunk } from '../../protocol/fixtures/recordings';
import { answers } from '../fixtures/answers';
import { enveloped, frames, saying, whole } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { maybeTruncated } from './maybe-truncated';

const twoParagraphs = `${answers.EN}\n\nThe new card is ready in ten working days and is sent to the office. `;

const choice = (content, reason) => ({ choices: [{ delta: { content }, finish_reason: reason }] });

testRule(maybeTruncated, {
  hits: [
    saying('To renew a permit,'),
    saying('1. Bring the'),
    saying('Run:\n\n```\nls'),
    saying(`${twoParagraphs}You can then coll`),
    enveloped({ degenerate_truncated: true }),
    enveloped({ answer_interrupted: true }),
    frames([choice('Pay.', null), choice('', 'length'), '[DONE]']),
    whole({ choices: [{ message: { content: 'Pay.' }, finish_reason: 'length' }] }),
    saying('For a new passport, take your **birth record** and two recent'),
    saying('Pay at the counter. Then wait until'),
    saying('Pour un nouveau passeport, apportez votre acte de naissance et deux'),
  ],
  nearMisses: [
    saying('Yes'),
    saying('Pay at the counter. Thank you'),
    saying('KES 200'),
    saying('About ten working days'),
    saying('The fee for a new identity card is KES 200'),
    frames([choice('Pay.', 'stop'), '[DONE]']),
    enveloped({ answer_interrupted: false }),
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
