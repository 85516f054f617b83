import fc from 'fast-check';
import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { curlCommand, explainedCurl } from './curl-command';

const url = 'https://genie.example/v1/chatqna?a=1&b=2';
const wordsOf = (request, withToken) =>
  parse(curlCommand(request, { withToken }).replaceAll(' \\\n  ', ' '), { TOKEN: 'secret' });

test('any text stays one word of the command', () => {
  const texts = fc.string({
    unit: fc.constantFrom("'", '"', '$TOKEN', '`', '$(', ';', '@', '\n', ' ', 'é'),
  });
  fc.assert(
    fc.property(texts, (text) => {
      expect(wordsOf({ url, headers: { note: text }, body: `{${text}}` }, false)).toEqual([
        'curl',
        '-N',
        '--url',
        url,
        '-H',
        `note: ${text}`,
        '--data-raw',
        `{${text}}`,
      ]);
    }),
  );
});

test('the token comes from the shell, and headers that must not be sent again are left out', () => {
  const headers = { ':path': '/', 'content-length': '2', cookie: 'a=b', '@notes.txt': '' };
  expect(wordsOf({ url, headers, body: '{}' }, true)).toEqual([
    'curl',
    '-N',
    '--url',
    url,
    '-H',
    'authorization: Bearer secret',
    '--data-raw',
    '{}',
  ]);
});

test('the command says what it needs: a token, and a certificate that only the console trusts', () => {
  const request = { url, headers: {}, body: '{}' };
  const trust = { certificates: [], authorities: [] };
  expect(explainedCurl(request, { signIn: null, trust }).needs).toEqual([]);
  expect(explainedCurl(request, null).command).toMatch(/\n# First set TOKEN[^\n]*$/);

  const pinned = { ...trust, certificates: [{ host: 'genie.example', fingerprint: 'AB' }] };
  const { command, needs } = explainedCurl(request, { signIn: {}, trust: pinned });
  expect(needs).toHaveLength(2);
  expect(command).toMatch(/--cacert "\$CA_FILE"[^]*\n# .*Set CA_FILE/);
  expect(command.slice(command.indexOf('\n#'))).not.toMatch(/['"`$;&|()<>]/);
});
