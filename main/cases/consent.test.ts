import { describe, expect, test } from 'vitest';
import { helpDesk } from './fixtures/help-desk';

const signal = new AbortController().signal;

const ways = {
  async experiment(desk, turnId, { on, consented }) {
    const explanation = { ...(await desk.causes.saved(turnId)), experiment: 'again' };
    const connection = await desk.targetOf(on).connect();
    const subject = await desk.causes.subject(turnId);
    await desk.causes.tryExperiment(subject, explanation, { connection, consented, signal });
  },
  verification: (desk, turnId, options) => desk.verify(turnId, options),
};

describe.each(Object.keys(ways))('a citizen’s question, in the %s', (way) => {
  async function send(changesTo, consented = false) {
    const desk = helpDesk();
    const { turnId } = await desk.openCase();
    const on = changesTo(desk.targetOf({}).deployment);
    const refusal = await ways[way](desk, turnId, { on, consented }).then(
      () => null,
      (error) => error.problem.code,
    );
    return { refusal, wasSent: desk.asked.length > 1 };
  }
  const sent = { refusal: null, wasSent: true };
  const refused = { refusal: 'consent-needed', wasSent: false };
  const another = () => ({ id: 'test', address: 'https://test.example' });

  test.each([
    ['its own deployment', () => ({}), sent],
    ['its own address under another id, as with --url', () => ({ id: 'url' }), sent],
    ['its own deployment at a new address', () => ({ address: 'https://moved.example' }), sent],
    ['another deployment', another, refused],
    [
      'an address that only begins alike',
      ({ address }) => ({ id: 'test', address: address.slice(0, -1) }),
      refused,
    ],
  ])('to %s', async (_, changesTo, expected) => {
    expect(await send(changesTo)).toEqual(expected);
  });

  test('goes elsewhere once the person has agreed', async () => {
    expect(await send(another, true)).toEqual(sent);
  });
});
