import { z } from 'zod';
import { refuse } from '#contract/problem';
import { counted } from '#contract/wording';
import type { Connection } from '../../deployment/connection';
import { passed, skipped, warning, withoutSignIn } from './finding';
import { visit } from './visit';

const noticedSkewSeconds = 30;
/** As much as the sign-in tolerates, and as long as GENIE.AI's access tokens last. */
const toleratedSkewSeconds = 300;

const documentSchema = z.object({ issuer: z.string(), token_endpoint: z.string() });

/** Null for a deployment without a sign-in. */
export async function discoverProvider(connection: Connection) {
  const configured = connection.deployment.signIn?.issuer;
  if (!configured) return null;
  const url = `${configured.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const { status, body, clockAheadMs } = await visit(connection, url, documentSchema);
  if (status >= 500) {
    refuse(
      'sign-in-unavailable',
      `The gateway answers, but Keycloak behind it does not (${status}).`,
      'Ask the administrator to check Keycloak.',
    );
  }
  if (!body) {
    refuse(
      'issuer-not-found',
      `${configured} has no OpenID discovery document.`,
      'Correct the issuer in Settings. GENIE.AI’s ends in /auth/realms/genie.',
    );
  }
  return { configured, published: body.issuer, clockAheadMs };
}
export type DiscoveredProvider = Awaited<ReturnType<typeof discoverProvider>>;

export const checkDiscovery = (provider: DiscoveredProvider) =>
  provider ? passed('The sign-in service publishes its settings.') : withoutSignIn;

export function checkIssuer(provider: DiscoveredProvider) {
  if (!provider) return withoutSignIn;
  const { configured, published } = provider;
  if (URL.parse(published)?.href === new URL(configured).href) return passed(published);
  return refuse(
    'issuer-mismatch',
    `Keycloak calls itself ${published}, but the settings say ${configured}.`,
    'If that address can be reached from here, make it the issuer in Settings. If not, ask the administrator to correct Keycloak’s hostname.',
  );
}

export function checkClock(aheadMs: number | null, { signsIn }: { signsIn: boolean }) {
  if (aheadMs === null) return skipped('The server did not say what time it has.');
  const seconds = Math.round(Math.abs(aheadMs) / 1000);
  if (seconds <= noticedSkewSeconds) {
    return passed(`Within ${noticedSkewSeconds} seconds of the server’s.`);
  }
  const amount =
    seconds < 120 ? counted(seconds, 'second') : counted(Math.round(seconds / 60), 'minute');
  const difference = `This computer’s clock is ${amount} ${aheadMs > 0 ? 'behind' : 'ahead of'} the server’s`;
  const nextStep =
    'Have this computer set its time automatically. If it is right, tell the administrator.';
  return signsIn && seconds > toleratedSkewSeconds
    ? refuse('clock-skew', `${difference}, enough to make a sign-in fail.`, nextStep)
    : warning('clock-skew', `${difference}.`, nextStep);
}
