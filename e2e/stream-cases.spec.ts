import { streamCases } from '../main/protocol/fixtures/recordings';
import { expect, newSession, readVerdict, send, test } from './fixtures/scripted';

test(
  'every stream case gets its outcome and findings over a socket',
  { tag: '@soak' },
  async ({ launch, chat }) => {
    test.slow();
    const { page } = await launch({ dataFolder: chat.dataFolder() });
    for (const { file, status, contentType, bytes, expect: expected } of streamCases()) {
      await newSession(page);
      const turn = await send(page, file);
      const { response } = await chat.nextReply();
      response.writeHead(status, { 'content-type': contentType }).end(bytes);
      expect(await readVerdict(turn), file).toMatchObject({
        outcome: expected.outcome,
        findings: expect.arrayContaining(expected.findings),
      });
    }
  },
);
