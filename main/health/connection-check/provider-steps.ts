import { z } from 'zod';
import { refuse } from '#contract/problem';
import { withoutSecrets } from '#contract/origin';
import { definePhrases, sentences } from '#contract/phrase';
import type { Connection } from '../../deployment/connection';
import { passed, skipped, warning, withoutSignIn } from './step-outcome';
import { visit } from './visit';

const says = definePhrases('check-provider', {
  seconds: '{seconds} seconds',
  minutes: '{minutes, number} minutes',
  behind: 'This computer’s clock is {amount} behind the server’s.',
  ahead: 'This computer’s clock is {amount} ahead of the server’s.',
  breaksSignIn: 'That is enough to make a sign-in fail.',
  setClock:
    'Have this computer set its time automatically. If it is right, tell the administrator.',
  down: 'The gateway answers, but Keycloak behind it does not ({status}).',
  askAdministrator: 'Ask the administrator to check Keycloak.',
  noDocument: '{configured} has no OpenID discovery document.',
  correctIssuer: 'Correct the issuer in Settings. GENIE.AI’s ends in /auth/realms/genie.',
  publishes: 'The sign-in service publishes its settings.',
  otherIssuer: 'Keycloak calls itself {published}, but the settings say {configured}.',
  useIssuer:
    'If that address can be reached from here, make it the issuer in Settings. If not, ask the administrator to correct Keycloak’s hostname.',
  noDate: 'The server did not say what time it has.',
  clockAgrees: 'Within {seconds} seconds of the server’s.',
});

const noticedSkewSeconds = 30;
/** As much as the sign-in tolerates, and as long as GENIE.AI's access tokens last. */
const toleratedSkewSeconds = 300;

const documentSchema = z.object({ issuer: z.string(), token_endpoint: z.string() });

/** Null for a deployment without a sign-in. */
export async function discoverProvider(connection: Connection) {
  const configured = withoutSecrets(connection.deployment.signIn?.issuer ?? '');
  if (!configured) return null;
  const url = `${configured.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const { status, body, clockAheadMs } = await visit(connection, url, documentSchema);
  if (status >= 500) {
    refuse('sign-in-unavailable', says.down({ status }), says.askAdministrator);
  }
  if (!body) {
    refuse('issuer-not-found', says.noDocument({ configured }), says.correctIssuer);
  }
  return { configured, published: body.issuer, clockAheadMs };
}
export type DiscoveredProvider = Awaited<ReturnType<typeof discoverProvider>>;

export const checkDiscovery = (provider: DiscoveredProvider) =>
  provider ? passed(says.publishes) : withoutSignIn;

export function checkIssuer(provider: DiscoveredProvider) {
  if (!provider) return withoutSignIn;
  const { configured, published } = provider;
  if (URL.parse(published)?.href === new URL(configured).href) return passed(published);
  return refuse('issuer-mismatch', says.otherIssuer({ published, configured }), says.useIssuer);
}

export function checkClock(aheadMs: number | null, { signsIn }: { signsIn: boolean }) {
  if (aheadMs === null) return skipped(says.noDate);
  const seconds = Math.round(Math.abs(aheadMs) / 1000);
  if (seconds <= noticedSkewSeconds) {
    return passed(says.clockAgrees({ seconds: noticedSkewSeconds }));
  }
  const amount =
    seconds < 120 ? says.seconds({ seconds }) : says.minutes({ minutes: Math.round(seconds / 60) });
  const difference = (aheadMs > 0 ? says.behind : says.ahead)({ amount });
  return signsIn && seconds > toleratedSkewSeconds
    ? refuse('clock-skew', sentences(difference, says.breaksSignIn), says.setClock)
    : warning('clock-skew', difference, says.setClock);
}
