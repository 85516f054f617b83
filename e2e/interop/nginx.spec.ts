import { answerOpenDialog } from '../fixtures/dialogs';
import { issuedBy, selfSigned } from './programs/certificates';
import { freePort } from './programs/ports';
import { questions } from './stand-ins/pipeline';
import {
  addDeployment,
  ask,
  chooseDeployment,
  expect,
  newSession,
  readVerdict,
  test,
} from './test';

const answer =
  'To renew an identity card, bring the old card and two photographs to any registry office. ' +
  'The fee is 30 €, and the new card is ready within ten working days.';
const question = questions.answeredWith(answer);
const chatAt = ({ origin }) => ['--url', `${origin}/v1/chatqna`];
const refused = { code: 1, outcome: 'failed', problem: { code: 'certificate-refused' } };

test('--ca trusts a self-signed certificate or an authority, and nothing else', async ({
  opea,
  nginx,
  scratch,
  askByCommand,
}) => {
  const routes = { '/v1/': opea.origin };
  const ask = (site, trusted?) =>
    askByCommand([...chatAt(site), ...(trusted ? ['--ca', trusted.file] : []), question]);
  const [own, authority] = [selfSigned(scratch()), selfSigned(scratch(), 'Ministry CA')];

  const bySelf = await nginx({ routes, certificate: own });
  expect(await ask(bySelf)).toMatchObject(refused);
  expect(await ask(bySelf, own)).toMatchObject({ code: 0, answer });
  expect(await ask(bySelf, authority)).toMatchObject(refused);
  expect(bySelf.requests()).toMatchObject([{ method: 'POST', protocol: 'HTTP/2.0' }]);

  const byAuthority = await nginx({ routes, certificate: issuedBy(authority, scratch()) });
  expect(await ask(byAuthority, authority)).toMatchObject({ code: 0, answer });
  const misnamed = await nginx({
    routes,
    certificate: issuedBy(authority, scratch(), '192.0.2.1'),
  });
  expect(await ask(misnamed, authority)).toMatchObject(refused);
});

test('trust given in the window holds for one deployment, and for that certificate', async ({
  opea,
  nginx,
  scratch,
  app,
  page,
}) => {
  const routes = { '/v1/': opea.origin };
  const [first, authority] = [selfSigned(scratch()), selfSigned(scratch(), 'Ministry CA')];
  const issued = issuedBy(authority, scratch());
  let site = await nginx({ routes, certificate: first });
  const address = site.origin;
  const restartWith = async (certificate) => {
    await site.stop();
    site = await nginx({ routes, certificate, port: site.port });
  };
  const verdictFrom = async (name) => {
    await chooseDeployment(page, name);
    await newSession(page);
    return readVerdict(await ask(page, question));
  };
  const answered = { outcome: 'complete', answer };
  const shown = ({ fingerprint }) => ({
    outcome: 'failed',
    text: expect.stringContaining(fingerprint),
  });

  await addDeployment(page, { name: 'Trusted', address, fingerprint: first.fingerprint });
  await addDeployment(page, { name: 'Other', address: `${address}/v1/chatqna`, anyway: true });
  expect(await verdictFrom('Trusted')).toMatchObject(answered);
  expect(await verdictFrom('Other')).toMatchObject(shown(first));

  await restartWith(issued);
  expect(await verdictFrom('Trusted')).toMatchObject(shown(issued));
  expect(site.requests()).toEqual([]);

  await answerOpenDialog(app, authority.file);
  await page.getByRole('button', { name: 'Edit settings' }).click();
  await page.getByRole('button', { name: 'Import a certificate authority' }).click();
  await expect(page.getByText('Authority Ministry CA')).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await verdictFrom('Trusted')).toMatchObject(answered);
  expect(await verdictFrom('Other')).toMatchObject(shown(issued));

  await restartWith(issuedBy(authority, scratch()));
  expect(await verdictFrom('Trusted')).toMatchObject(answered);
});

test('buffering keeps the text, and is found', async ({ opea, nginx, scratch, askByCommand }) => {
  const certificate = selfSigned(scratch());
  const askThrough = async (buffering) => {
    const site = await nginx({ routes: { '/v1/': opea.origin }, certificate, buffering });
    const slow = questions.slowlyAnsweredWith(answer);
    return askByCommand([...chatAt(site), '--ca', certificate.file, slow]);
  };
  expect(await askThrough(false)).toMatchObject({ code: 0, answer, findings: [] });
  expect(await askThrough(true)).toMatchObject({
    code: 0,
    answer,
    findings: [{ code: 'buffered' }],
  });
});

for (const protocol of ['HTTP/1.1', 'HTTP/2.0']) {
  test(`what goes wrong at the gateway is named, over ${protocol}`, async ({
    opea,
    nginx,
    scratch,
    askByCommand,
  }) => {
    const certificate = selfSigned(scratch());
    const site = await nginx({
      routes: { '/v1/': opea.origin, '/api/': `http://127.0.0.1:${await freePort()}` },
      certificate: protocol === 'HTTP/2.0' ? certificate : undefined,
      directives: 'proxy_read_timeout 4s;',
    });
    const ask = (path, question) =>
      askByCommand(['--url', site.origin + path, '--ca', certificate.file, question]);
    const failed = (code) => ({ code: 1, outcome: 'failed', problem: { code } });
    const cut = { code: 1, outcome: 'cut', answer: 'The fee is' };

    expect(await ask('/v1/chatqna', questions.modelDiesAfter(cut.answer))).toMatchObject(cut);
    expect(await ask('/v1/chatqna', questions.modelHangsAfter(cut.answer))).toMatchObject(cut);
    expect(await ask('/v1/chatqna', questions.retrieverHangs)).toMatchObject(
      failed('gateway-timeout'),
    );
    expect(await ask('', question)).toMatchObject(failed('bad-gateway'));
    expect(await ask('/chat', question)).toMatchObject(failed('web-page'));
    // No question was sent twice.
    expect(site.requests().map((request) => request.protocol)).toEqual(Array(5).fill(protocol));
  });
}
