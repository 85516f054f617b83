import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { defaultSignIn, deploymentSchema, type Discovery, type Trust } from '#contract/deployment';
import { webAddress } from '#contract/monitoring';
import { type Problem, problemOf } from '#contract/problem';
import { definePhrases } from '#contract/phrase';
import { parseAddress, type PastedAddress } from '../deployment/address';
import { Connection, type Fetch } from '../deployment/connection';
import type { NetworkSecrets } from '../deployment/network-secrets';
import { readJson, withinSeconds } from '../deployment/replies';
import { capabilitiesOf, recognise } from './products';

const says = definePhrases('discovery', {
  status:
    '{address} answers with status {status}, not as GENIE.AI, OPEA ChatQnA or their Keycloak would.',
  webPage:
    '{address} answers with a web page, not as GENIE.AI, OPEA ChatQnA or their Keycloak would.',
  other:
    '{address} answers with something else, not as GENIE.AI, OPEA ChatQnA or their Keycloak would.',
  check: 'Check the address. If it is right and the services are only down, add it anyway.',
  backend: 'the GENIE.AI backend',
  signIn: 'a sign-in service',
});

const probeSeconds = 10;
const probeBytes = 1024 * 1024;

interface Answers {
  address: string;
  backend: boolean;
  chatQnA: boolean;
  issuer?: string;
  /** What came in place of the backend's answer. */
  instead?: { status: number; webPage: boolean };
}

const anythingAnswered = ({ backend, chatQnA, issuer }: Answers) =>
  backend || chatQnA || issuer !== undefined;

/** Looks at what answers at a pasted address, and proposes settings. It saves nothing. */
export async function discover(
  text: string,
  trust: Trust,
  secrets: NetworkSecrets,
): Promise<Discovery> {
  const pasted = parseAddress(text);
  const silence: Answers = { address: pasted.address, backend: false, chatQnA: false };
  const defaults = propose(pasted, silence, trust);
  const connection = new Connection(defaults.deployment, () => null, secrets);
  try {
    let answers = silence;
    // The path may be a prefix that the deployment lives under, or only a page of its web app.
    for (const address of new Set([pasted.address, new URL(pasted.address).origin])) {
      answers = await probe((url, init) => connection.fetch(url, init), address, pasted);
      if (anythingAnswered(answers)) return propose(pasted, answers, trust);
    }
    return { ...defaults, problem: nothingFound(answers) };
  } catch (error) {
    return { ...defaults, problem: problemOf(error) };
  }
}

const nothingFound = ({ address, instead }: Answers): Problem => ({
  code: 'not-a-deployment',
  message: whatAnswers(address, instead),
  nextStep: says.check,
});

function whatAnswers(address: string, instead: Answers['instead']) {
  if (instead && instead.status >= 300) return says.status({ address, status: instead.status });
  return instead?.webPage ? says.webPage({ address }) : says.other({ address });
}

async function probe(fetch: Fetch, address: string, pasted: PastedAddress): Promise<Answers> {
  const ask = <Schema extends z.ZodType>(url: string, schema: Schema) =>
    withinSeconds(probeSeconds, url, undefined, async (signal) => {
      const response = await fetch(url, { signal });
      const body = await readJson(response, schema, probeBytes).catch(() => null);
      return { body, response };
    });
  const issuer = pasted.issuer ?? defaultSignIn(address).issuer;
  const backendProbe = ask(`${address}/api/health`, z.object({ status: z.string() }));
  // A failure that matters shows in the backend's probe too; these two may lead elsewhere.
  const [backend, chatQnA, provider] = await Promise.all([
    backendProbe,
    ask(`${address}/v1/health_check`, z.object({ 'Service Title': z.string() })).catch(() => null),
    ask(`${issuer}/.well-known/openid-configuration`, z.object({ issuer: webAddress })).catch(
      () => null,
    ),
  ]);
  const { url, status, headers } = backend.response;
  return {
    // A question does not follow a redirect, such as from http to https, so its end is proposed.
    address: backend.body && url.endsWith('/api/health') ? parseAddress(url).address : address,
    backend: backend.body !== null,
    chatQnA: Boolean(chatQnA?.body),
    issuer: provider?.body?.issuer,
    instead: { status, webPage: headers.get('content-type')?.includes('html') ?? false },
  };
}

function propose(pasted: PastedAddress, answers: Answers, trust: Trust): Discovery {
  const { address, backend, chatQnA, issuer } = answers;
  const route = chatQnA && !backend ? 'direct' : pasted.route;
  const product = recognise({
    backend: backend || route === 'backend',
    signIn: issuer !== undefined,
  });
  const id = randomUUID();
  const defaults = defaultSignIn(address);
  const signIn = { ...defaults, issuer: issuer ?? pasted.issuer ?? defaults.issuer };
  const found = [
    backend && says.backend,
    chatQnA && 'ChatQnA',
    issuer !== undefined && says.signIn,
  ];
  return {
    deployment: deploymentSchema.parse({
      id,
      name: new URL(address).host.slice(0, 80),
      address,
      product,
      route,
      signIn: capabilitiesOf({ id, product }).signIn ? signIn : null,
      trust,
    }),
    found: found.filter((each) => each !== false),
  };
}
