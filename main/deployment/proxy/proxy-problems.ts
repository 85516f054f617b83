import { definePhrases } from '#contract/phrase';
import type { Problem } from '#contract/problem';

const says = definePhrases('proxy', {
  needsPassword: 'A proxy on the way asks for a sign-in of its own (407). The proxy is {proxy}.',
  refused: 'The proxy {proxy} did not accept the user name and password.',
  noTunnel: 'The proxy {proxy} was given your password, but did not connect to {host}.',
  otherSignIn:
    'The proxy on the way to {host} asks for a sign-in that the console cannot give (407).',
  socks: 'A client certificate cannot be used through the SOCKS proxy {proxy}.',
  enter:
    'Enter the proxy’s user name and password in the window. A script can give them in https_proxy.',
  passwordOrHost:
    'Check the proxy’s password. If it is right, the proxy does not allow this address or cannot reach it.',
  exempt:
    'Ask your network administrator to let {host} through, or exempt it in the system’s proxy settings.',
});

const code = 'proxy-sign-in-needed';

export const proxyProblems = {
  needsPassword: (proxy: string): Problem => {
    return { code, message: says.needsPassword({ proxy }), nextStep: says.enter, proxy };
  },
  refused: (proxy: string): Problem => {
    return { code, message: says.refused({ proxy }), nextStep: says.enter, proxy };
  },
  /** Chromium does not tell a tunnel's status, and not every proxy refuses a password with 407. */
  noTunnel: (proxy: string, host: string): Problem => ({
    code: 'proxy-failed',
    message: says.noTunnel({ proxy, host }),
    nextStep: says.passwordOrHost,
    proxy,
  }),
  otherSignIn: (host: string): Problem => {
    return { code, message: says.otherSignIn({ host }), nextStep: says.exempt({ host }) };
  },
  socks: (proxy: string, host: string): Problem => {
    return {
      code: 'proxy-failed',
      message: says.socks({ proxy }),
      nextStep: says.exempt({ host }),
    };
  },
};
