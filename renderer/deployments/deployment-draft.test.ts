import { expect, test } from 'vitest';
import { deploymentSchema } from '#contract/deployment';
import { draftOf, readDraft, withAddress } from './deployment-draft';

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
  [
    'https://opea.test/auth/realms/genie',
    'https://right.test/',
    'https://right.test/auth/realms/genie',
  ],
  [
    'https://opea.test/auth/realms/staff',
    'https://right.test/api/queries/stream?x',
    'https://right.test/auth/realms/staff',
  ],
  [
    'https://opea.test.id.example/realms/genie',
    'https://right.test',
    'https://opea.test.id.example/realms/genie',
  ],
])('the issuer %s, at the address %s, is %s', (issuer, address, expected) => {
  const draft = draftOf({ ...opea, signIn: { issuer, clientId: 'genie-app' } });
  expect(withAddress(withAddress(draft, ''), address).issuer).toBe(expected);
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
