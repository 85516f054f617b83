import { expect, it } from 'vitest';
import certificates from '../deployment/fixtures/certificates.json';
import { deploymentOf } from './fixtures/watched-deployment';
import { readSettings, writeSettings } from './settings-file';

const fileOf = (changes) => {
  const file = JSON.parse(writeSettings(deploymentOf()));
  return JSON.stringify({ ...file, deployment: { ...file.deployment, ...changes } });
};

it('carries all settings over, under a new id', () => {
  const deployment = deploymentOf({
    batchRate: 25,
    trust: { certificates: [{ host: 'genie.example', fingerprint: 'AB:CD' }] },
    monitoring: {
      services: { speech: { address: 'http://localhost:7066', type: 'ASR', probePath: '/ready' } },
      tracesAddress: 'http://localhost:10428/select/jaeger',
    },
  });
  const read = readSettings(writeSettings(deployment)).deployment;
  expect({ ...read, id: deployment.id }).toEqual(deployment);
  expect(readSettings(fileOf({ id: deployment.id })).deployment.id).not.toBe(deployment.id);
});

it('leaves out a password or key that was typed into an address', () => {
  const monitoring = {
    services: { vllm: { address: 'https://me:secret@gpu.example/v?key=secret' } },
  };
  const text = writeSettings(deploymentOf({ monitoring }));
  expect(text).toContain('"https://gpu.example/v"');
  expect(text).not.toContain('secret');
});

it('shows the host that an address really leads to', () => {
  const { deployment } = readSettings(fileOf({ address: 'https://genie.example@other.example' }));
  expect(deployment.address).toBe('https://other.example');
});

it('describes every authority that it would trust, also two in one entry', () => {
  const authorities = [`${certificates.authority}\n${certificates.intermediate}`];
  const offered = readSettings(fileOf({ trust: { authorities } }));
  expect(offered.authorities).toHaveLength(2);
  expect(offered.deployment.trust.authorities).toHaveLength(2);
});

it.each([
  ['', 'not JSON'],
  ['{"format": 1}', 'no deployment’s settings'],
  ['{"kind": "genie-console-deployment", "format": 2}', 'newer version'],
  [fileOf({ address: 'ftp://genie.example' }), 'not valid: deployment.address.'],
  [fileOf({ trust: { authorities: ['nonsense'] } }), 'no certificate'],
  [' '.repeat(2 ** 20 + 1), 'at most 1 MiB'],
])('refuses a bad file (%#), and says why', (text, cause) => {
  expect(() => readSettings(text)).toThrow(cause);
});
