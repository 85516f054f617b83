import { expect, test } from 'vitest';
import { deploymentSchema } from '#contract/deployment';
import { draftOf, readDraft } from './deployment-draft';

const opea = deploymentSchema.parse({
  id: 'one',
  name: 'OPEA',
  address: 'https://opea.test',
  route: 'direct',
  signIn: null,
  monitoring: { tracesAddress: 'https://traces.test' },
});

test('what the form does not show is kept', () => {
  expect(readDraft(draftOf(opea))).toEqual({ deployment: opea, errors: {} });
});

test('a sign-in that is switched on starts from the defaults', () => {
  expect(readDraft({ ...draftOf(opea), signsIn: true }).deployment.signIn).toEqual({
    issuer: 'https://opea.test/auth/realms/genie',
    clientId: 'genie-app',
  });
});

test.each([
  ['name', ' ', 'needs a name'],
  ['address', 'opea.test', 'starts with https://'],
  ['issuer', '', 'starts with https://'],
  ['clientId', '', 'needs a client'],
  ['idleLimitSeconds', '3601', 'from 1 to 3600'],
  ['idleLimitSeconds', '', 'from 1 to 3600'],
  ['batchRate', '1,5', 'a whole number'],
])('the %s %j is refused beside its field', (field, typed, words) => {
  expect(readDraft({ ...draftOf(opea), signsIn: true, [field]: typed })).toEqual({
    errors: { [field]: expect.stringContaining(words) },
  });
});
