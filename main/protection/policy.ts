import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { deploymentSchema, type Deployment } from '#contract/deployment';
import { definePhrases, firstFew, sentences, type Words } from '#contract/phrase';
import type { Policy } from '#contract/policy';
import { preferencesSchema } from '#contract/preferences';
import { ProblemError, refuse } from '#contract/problem';
import { parseAuthorities } from '../deployment/authorities';
import { sameName, withPlainAddresses } from '../deployment/settings-rules';
import { whyFileFailed } from '../runtime/file-problems';

const says = definePhrases('policy', {
  unreadable: 'The policy file {path} cannot be used, so the console does not start.',
  failed: 'It cannot be read, because {reason}.',
  notJson: 'It is not JSON, or is cut short.',
  invalid: 'These settings are missing, unknown or not valid: {fields}.',
  twice: 'It has two deployments named “{name}”.',
  askAdministrator: 'Ask your administrator to correct it.',
});

/** No variable takes part, since a user could point it away from the policy. */
export function systemPolicyPath(): string {
  const { platform } = process;
  if (platform === 'win32') return 'C:\\ProgramData\\GENIE Console\\policy.json';
  if (platform === 'darwin') return '/Library/Application Support/GENIE Console/policy.json';
  return '/etc/genie-console/policy.json';
}

// Strict, since a misspelt requirement would otherwise require nothing.
const fileSchema = z.strictObject({
  format: z.literal(1),
  deployments: z.array(deploymentSchema.omit({ id: true }).strict()).default([]),
  requireEncryption: z.boolean().default(false),
  requireRedaction: z.boolean().default(false),
  retentionDays: preferencesSchema.shape.retentionDays,
});

/** The origin is part of the id, so that no sign-in or token follows a deployment to another one. */
function provided({ trust, ...settings }: Omit<Deployment, 'id'>): Deployment {
  const identity = JSON.stringify([settings.name, new URL(settings.address).origin]);
  const id = `policy-${createHash('sha256').update(identity).digest('hex').slice(0, 16)}`;
  const authorities = trust.authorities.flatMap((pem) => parseAuthorities(pem));
  return withPlainAddresses({ ...settings, id, trust: { ...trust, authorities } });
}

function parsePolicy(json: unknown): Omit<Policy, 'path'> {
  const { format, ...policy } = fileSchema.parse(json);
  const deployments = policy.deployments.map(provided);
  for (const { name } of deployments) {
    if (deployments.filter((other) => sameName(other.name, name)).length > 1) {
      refuse('policy-unusable', says.twice({ name }), says.askAdministrator);
    }
  }
  return { ...policy, deployments };
}

function reasonOf(error: unknown): Words {
  if (error instanceof ProblemError) return error.problem.message;
  if (error instanceof SyntaxError) return says.notJson;
  if (!(error instanceof z.ZodError)) return says.failed({ reason: whyFileFailed(error) });
  const fields = error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => [...issue.path, key].join('.'))
      : issue.path.join('.') || 'format',
  );
  return says.invalid({ fields: firstFew(fields) });
}

/** Only a file that is not there means no policy. One that cannot be used refuses. */
export function readPolicy(path: string): Policy {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) {
      return { path: null, ...parsePolicy({ format: 1 }) };
    }
    return { path, ...parsePolicy(JSON.parse(legacyHookDecode(readFileSync(path)))) };
  } catch (error) {
    const message = sentences(says.unreadable({ path }), reasonOf(error));
    refuse('policy-unusable', message, says.askAdministrator);
  }
}
