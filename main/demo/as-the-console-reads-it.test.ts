import { describe, expect, test } from 'vitest';
import { demoQuestions } from '#contract/demo';
import { readTurn } from '../analysis/read-turn';
import { signedInDemo } from './fixtures/demo-client';

describe.each(['/api/queries/stream', '/v1/chatqna'])('on %s', (path) => {
  test.each([
    ['none', 'complete', []],
    ['leaked-marker', 'complete', ['marker-leak']],
    ['leaked-json', 'complete', ['llm-json-leak']],
    ['repetition', 'complete', ['repetition']],
    ['weak-sources', 'complete', ['weak-grounding']],
    ['no-sources', 'complete', expect.arrayContaining(['not-grounded'])],
    ['empty', 'empty', []],
    ['server-error', 'failed', []],
  ])('the fault “%s” is read as %s, with its own findings', async (fault, outcome, codes) => {
    const { server, post } = await signedInDemo();
    server.setFault(fault);
    const response = await post(path, demoQuestions[0], { stream: true });
    const turn = readTurn({
      startedAt: null,
      request: null,
      response: {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        atMs: null,
      },
      reads: [{ atMs: null, bytes: await response.bytes() }],
      ending: { kind: 'closed', atMs: null },
    });
    expect(turn.outcome).toBe(outcome);
    expect(turn.findings.map(({ code }) => code)).toEqual(codes);
  });
});
