import { runCommand } from '../fixtures/command-line';
import { questions, refusal } from './stand-ins/pipeline';
import { addDeployment, ask, expect, readVerdict, test } from './test';

const manyScripts = [
  'Vous pouvez renouveler l’identité à Genève, ça coûte 30 €.',
  'يمكنك تجديد بطاقة الهوية خلال 30 يومًا.',
  'আপনি ৩০ দিনের মধ্যে পরিচয়পত্র নবায়ন করতে পারেন।',
  '您可以在30天内更换身份证。',
  'คุณสามารถต่ออายุบัตรได้ภายใน 30 วัน',
  'Паспорт можно обновить за 30 дней 👩🏽‍⚕️',
  'He said "don\'t", it\'s in C:\\new\\x41\tand\r',
  'data: [DONE] b\'x\' {"type": "metadata"}',
].join('\n');

test('answers in many scripts arrive unchanged, streamed or not', async ({
  opea,
  askByCommand,
}) => {
  const args = ['--url', `${opea.origin}/v1/chatqna`, questions.answeredWith(manyScripts)];
  const whole = { code: 0, outcome: 'complete', answer: manyScripts, envelope: null, findings: [] };
  expect(await askByCommand(args)).toMatchObject({ ...whole, dialect: 'bytes' });
  expect(await askByCommand([...args, '--no-stream'])).toMatchObject({ ...whole, dialect: 'json' });
});

test('each failure of the pipeline has its own outcome', async ({ opea, askByCommand }) => {
  const ask = (question) => askByCommand(['--url', `${opea.origin}/v1/chatqna`, question]);
  expect(await ask(questions.modelDiesAfter('The fee is 30 €, and'))).toMatchObject({
    code: 1,
    outcome: 'cut',
    answer: 'The fee is 30 €, and',
  });
  expect(await ask(questions.modelFails)).toMatchObject({
    code: 1,
    outcome: 'empty',
    problem: { code: 'empty-answer' },
  });
  expect(await ask(questions.retrieverFails)).toMatchObject({
    code: 1,
    outcome: 'failed',
    problem: { code: 'server-error' },
  });
  // The orchestrator puts a refusal between b' and ' with nothing escaped.
  expect(await ask(questions.blocked)).toMatchObject({ outcome: 'complete', answer: refusal });
});

test('the window finds stock OPEA, and its overrides and history arrive', async ({
  opea,
  page,
}) => {
  await addDeployment(page, { address: opea.origin });
  await ask(page, questions.answeredWith('It costs 30 €.'));
  expect(opea.received.retriever).toMatchObject({ k: 4, fetch_k: 20, score_threshold: 0.2 });

  const retriever = {
    k: 7,
    fetch_k: 42,
    score_threshold: 0.35,
    distance_threshold: 0.8,
    lambda_mult: 0.25,
  };
  const model = { temperature: 0.6, top_p: 0.5, max_tokens: 64, frequency_penalty: 0.1 };
  await page.getByRole('button', { name: 'Overrides' }).click();
  for (const [name, value] of Object.entries({ ...retriever, ...model }))
    await page.getByRole('textbox', { name, exact: true }).fill(String(value));
  await page.keyboard.press('Escape');

  expect(await readVerdict(await ask(page, questions.answeredWith('مرحبا 你好')))).toMatchObject({
    outcome: 'complete',
    answer: 'مرحبا 你好',
    findings: [],
  });
  expect(opea.received).toMatchObject({ retriever, model });
  expect(opea.received.retriever.text).toContain('assistant: It costs 30 €.');
});

test('health reads OPEA’s own probes, and claims nothing of the services behind it', async ({
  opea,
  scratch,
}) => {
  const url = `${opea.origin}/v1/chatqna`;
  const { code, lines } = await runCommand(scratch(), ['health', '--url', url, '--json']);
  expect(code).toBe(0);
  expect(lines.filter(({ state }) => state === 'up')).toMatchObject([
    { service: expect.stringContaining('chatqna'), evidence: expect.stringContaining('/health') },
  ]);
});
