import { describe, expect, test } from 'vitest';
import { isForImport } from '#contract/importing';
import { curlCommand } from '../../protocol/curl-command';
import { requestOf } from '../../protocol/fixtures/recordings';
import { copiedCommands, copiedQuestion, probe } from '../fixtures/curl-commands';
import { chromeEntry, harOf, secret, stream } from '../fixtures/har';
import { importOf, refusalOf, savedForms, storedText } from '../fixtures/importing';

describe.each(Object.entries(copiedCommands))('%s', (_browser, command) => {
  test.each(Object.keys(savedForms))('saved %s', async (form) => {
    const saved = savedForms[form](command);
    expect(await importOf(saved)).toMatchObject({
      kind: 'command',
      route: 'backend',
      question: { text: copiedQuestion, language: 'FR' },
    });
    expect(await storedText(saved)).not.toContain(secret);
  });

  test('joined into one line', async () => {
    const { question } = await importOf(command.replace(/\n */g, ' '));
    expect(question.text).toBe(copiedQuestion);
  });
});

const json = '{"messages":"Where do I pay land tax?"}';

test.each([
  ['the published probe', probe],
  ['after a prompt', `ana@node-1:~$ ${probe}`],
  ['in a script', `#!/bin/sh\n# It's the probe\n${probe} | tee out.txt\n`],
  ['in a ticket', `Here's what I ran:\n\n\`\`\`bash\n${probe}\n\`\`\`\nThanks`],
  ['with blanks after the backslashes', probe.replaceAll('\\\n', '\\  \n')],
  ['with no-break spaces', probe.replaceAll(' ', '\u00a0')],
  [
    'with variables',
    `curl http://\${host_ip}:8888/v1/chatqna -H "Authorization: Bearer $TOKEN" -d '${json}'`,
  ],
  [
    'with joined flags',
    `curl -sNXPOST -u ana:${secret} -m 30 localhost:8888/v1/chatqna?a=1 -d'${json}'`,
  ],
  ['with --json', `curl --json '${json}' --url=http://opea/v1/chatqna`],
  ['typed for cmd', `C:\\> curl -N http://opea/v1/chatqna ^\n -d "${json.replaceAll('"', '\\"')}"`],
  ['typed for PowerShell', `PS C:\\> curl.exe -N http://opea/v1/chatqna \`\n -d '${json}'`],
  [
    'among all of a page’s requests',
    `curl 'https://a.example/app.js' ;\n${probe} ;\ncurl 'https://a.example/log' -d '{}'`,
  ],
])('%s', async (_name, command) => {
  expect(await importOf(command)).toMatchObject({
    route: 'direct',
    question: { text: 'Where do I pay land tax?', stream: true },
  });
});

test('the console’s own command gives its question back whole', async () => {
  const question = {
    text: copiedQuestion,
    history: [{ role: 'user', content: 'Hello ^"' }],
    language: 'AR',
    category: 'Identity',
    serviceLabels: ['Renewal'],
    stream: false,
    overrides: { k: 7, temperature: 0.5 },
  };
  const command = curlCommand(requestOf(question, 'direct'), { withToken: true });
  expect((await importOf(command)).question).toEqual(question);
});

test.each([
  ['curl-without-question', 'curl https://genie.example/api/health'],
  ['curl-body-elsewhere', 'curl http://opea/v1/chatqna -d @question.json'],
  ['curl-damaged', probe.slice(0, -20)],
  ['curl-damaged', probe.replace(/"(.*?)"/g, '“$1”')],
  ['curl-damaged', 'curl http://${host/v1/chatqna'],
  ['curl-lost-letters', copiedCommands['Chrome for cmd'].replace(/[^ -~\n]/g, ' ')],
  ['curl-too-long', `curl -d '${'x'.repeat(2 ** 20)}'`],
])('%s names its cause', async (code, command) => {
  expect((await refusalOf(command))?.code).toBe(code);
});

test('the question box keeps questions, and hands over the rest', () => {
  const evidence = [
    probe,
    `$ ${probe}`,
    ...Object.values(copiedCommands),
    stream,
    harOf([chromeEntry()]),
  ];
  expect(evidence.filter((text) => !isForImport(text))).toEqual([]);
  const questions = [
    'curl is not installed, why?',
    'What does curl -N do?',
    'data: where is mine?',
    '{"a": 1}',
  ];
  expect(questions.filter(isForImport)).toEqual([]);
});
