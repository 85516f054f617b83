import type { Handlers } from '#contract/channels/channel';
import type { deploymentCalls } from '#contract/channels/deployments';
import { definePhrases } from '#contract/phrase';
import { describeAuthority, readAuthorities } from '../../deployment/authorities';
import { discover } from '../../products/discovery';
import { capabilitiesOf } from '../../products/products';
import { chooseFiles } from '../file-dialogs';
import { bringToFront } from '../main-window';
import type { HandlerContext } from './context';

const dialogs = definePhrases('certificateDialog', {
  title: 'Import a certificate authority',
  files: 'Certificates',
  clientTitle: 'Import a client certificate',
  clientFiles: 'Certificates and keys',
});

export function deploymentHandlers({
  core: { deployments },
  window,
  emit,
  signal,
}: HandlerContext): Handlers<typeof deploymentCalls> {
  deployments.onChange(() => emit('deployments.changed', undefined), signal);
  const { identities, proxyLogins } = deployments.secrets;

  return {
    'deployments.list': () => deployments.list(),
    'deployments.fileProblem': () => deployments.fileProblem(),
    'deployments.discover': ({ address, trust }) => discover(address, trust, deployments.secrets),
    'deployments.settings': (id) => deployments.settings(id),
    'deployments.capabilities': (deployment) => capabilitiesOf(deployment),
    'deployments.save': (deployment) => deployments.save(deployment),
    'deployments.remove': (id) => deployments.remove(id),
    'deployments.chooseAuthorities': async () => {
      const [path] = await chooseFiles(window, dialogs.title, [
        { name: dialogs.files, extensions: ['pem', 'crt', 'cer', 'der'] },
      ]);
      return path === undefined ? [] : readAuthorities(path);
    },
    'deployments.describeAuthority': (pem) => describeAuthority(pem),
    'deployments.chooseClientCertificate': async () => {
      const paths = await chooseFiles(
        window,
        dialogs.clientTitle,
        [{ name: dialogs.clientFiles, extensions: ['p12', 'pfx', 'pem', 'crt', 'key'] }],
        { several: true },
      );
      return paths.length === 0 ? null : identities.choose(paths);
    },
    'deployments.unlockClientCertificate': (password) => identities.unlock(password),
    'deployments.proxyLogins': () => proxyLogins.list(),
    'deployments.saveProxyLogin': ({ proxy, ...login }) => proxyLogins.save(proxy, login),
    'deployments.forgetProxyLogin': (proxy) => proxyLogins.forget(proxy),
    'deployments.signInState': async (id) => (await deployments.connect(id)).signInState(),
    'deployments.signIn': async ({ id, openBrowser }) => {
      await deployments.signIn(id, { openBrowser });
      bringToFront(window);
    },
    'deployments.cancelSignIn': (id) => deployments.cancelSignIn(id),
    'deployments.signOut': (id) => deployments.signOut(id),
  };
}
