import type { ReactNode } from 'react';
import type { Problem } from '#contract/problem';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { editDeployment, useDeployment } from './deployments-store';
import { ProxySignIn } from './proxy-sign-in';
import { signIn, useSignInState } from './sign-in-store';
import { TrustForDeployment } from './trust-certificate';

const signInHelps = ['sign-in-needed', 'unauthorized'];

const settingsMayHelp = [
  'bad-address',
  'certificate-refused',
  'client-certificate-missing',
  'client-certificate-needed',
  'client-certificate-refused',
  'connection-refused',
  'host-not-found',
  'insecure-address',
  'issuer-not-found',
  'not-a-chat-reply',
  'not-found',
  'redirected',
  'sign-in-refused',
  'tls-failed',
  'token-rejected',
  'unauthorized',
  'unreachable',
  'unsafe-port',
  'web-page',
];

interface ProblemRemedyProps {
  problem: Problem;
  deploymentId: string;
  /** Further buttons, which share the row. */
  children?: ReactNode;
}

/** The buttons that can put a problem right; nothing where the console cannot help. */
export function ProblemRemedy({ problem, deploymentId: id, children }: ProblemRemedyProps) {
  const deployment = useDeployment(id);
  const { code, certificate, proxy } = problem;
  const offerSignIn = signInHelps.includes(code);
  const offerSettings = settingsMayHelp.includes(code);
  const others = children && <div className="row">{children}</div>;
  if (!deployment || deployment.demo) return others;
  if (proxy) {
    return (
      <>
        <ProxySignIn proxy={proxy} />
        {others}
      </>
    );
  }
  if (!offerSignIn && !offerSettings) return others;
  return (
    <>
      {certificate && <TrustForDeployment id={id} certificate={certificate} />}
      <div className="row">
        {offerSignIn && <SignInRemedy id={id} tokenRefused={code === 'unauthorized'} />}
        {offerSettings && <Button onClick={() => editDeployment(id)}>{t('Edit settings')}</Button>}
        {children}
      </div>
    </>
  );
}

function SignInRemedy({ id, tokenRefused }: { id: string; tokenRefused: boolean }) {
  const kind = useSignInState(id)?.kind;
  if (kind === undefined || kind === 'not-needed') return null;
  if (kind === 'signed-in' && !tokenRefused) return <Badge tone="good">{t('Now signed in')}</Badge>;
  return (
    <Button onClick={() => void signIn(id)}>
      {kind === 'signed-in' ? t('Sign in again') : t('Sign in')}
    </Button>
  );
}
