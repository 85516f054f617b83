import {
  answerOf,
  chunk,
  done,
  expect,
  finished,
  metadata,
  newSession,
  send,
  sse,
  test,
} from '../fixtures/scripted';

const mostMebibytesPerProcess = 1024;

const cases = [
  {
    name: 'an endless frame',
    write(reply) {
      reply.response.write('data: ');
      reply.repeat('x'.repeat(65_536));
    },
    outcome: 'failed',
    says: 'A frame passed the limit of 4 MiB',
    quick: true,
  },
  {
    name: 'an endless stream of long frames',
    write: (reply) => reply.repeat(sse(chunk('A sentence that goes on.\n\n'.repeat(400)))),
    outcome: 'failed',
    says: 'A reply passed the limit of 32 MiB',
  },
  {
    name: 'an endless stream of tiny frames',
    write: (reply) => reply.repeat(sse("b'a '").repeat(4096)),
    outcome: 'failed',
    says: 'passed the limit of 1,000,000 frames',
  },
  {
    name: 'only keep-alives',
    write(reply) {
      const timer = setInterval(() => reply.response.write(': keepalive\n\n'), 50);
      reply.hungUp.then(() => clearInterval(timer));
    },
    idleLimitSeconds: 2,
    outcome: 'stalled',
    says: 'No frame came within the idle limit',
  },
  {
    name: 'a socket left open after the end frame',
    write: (reply) => reply.send(metadata(), done),
    outcome: 'complete',
    says: 'Complete',
    quick: true,
  },
  {
    name: 'deeply nested JSON',
    write(reply) {
      const nested = '['.repeat(200_000) + ']'.repeat(200_000);
      reply.send(nested, `{"type":"metadata","source_documents":[],"deep":${nested}}`, done);
    },
    outcome: 'complete',
    says: '',
  },
  {
    name: 'deeply nested Markdown',
    write(reply) {
      const openers = ['> ', '- ', '[', '*a ', '![', '<b>'];
      reply.send(...openers.map((opener) => chunk(`\n\n${opener.repeat(30_000)}deep`)), done);
    },
    outcome: 'complete',
    says: '',
  },
];

for (const { name, write, outcome, says, idleLimitSeconds, quick } of cases) {
  const tag = quick ? [] : '@soak';
  test(`${name} ends clearly, in bounded memory`, { tag }, async ({ launch, chat }) => {
    const { page, electron } = await launch({ dataFolder: chat.dataFolder({ idleLimitSeconds }) });
    const turn = await send(page, 'Will it end?');
    const reply = await chat.nextReply();
    reply.send(chunk('It began. '));
    write(reply);
    await reply.hungUp;

    const verdict = (await finished(turn)).getByRole('group', { name: 'Verdict' });
    await expect(verdict).toHaveAttribute('data-outcome', outcome);
    await expect(verdict).toContainText(says);
    await expect(answerOf(turn).getByText('It began.').first()).toBeAttached();
    await newSession(page);

    const peakKibibytes = await electron.evaluate(({ app }) =>
      Math.max(...app.getAppMetrics().map(({ memory }) => memory.peakWorkingSetSize)),
    );
    expect(peakKibibytes / 1024).toBeLessThan(mostMebibytesPerProcess);
  });
}
