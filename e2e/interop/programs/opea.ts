import { join } from 'node:path';
import { checkSha256, ensureTools, installed, step } from './install';
import { freePort } from './ports';
import { answers, startProgram } from './process';

const version = '1.5';
const sha256 = '205f5ab2401741e90db5cc8d45267b7064d25f077967aa977778c90ae85e7d9b';

/** The wheel pins each of its dependencies to one version. */
async function install(folder: string) {
  await ensureTools({ python3: 'python3-venv' });
  step(['python3', '-m', 'venv', folder]);
  const pip = (...args: string[]) =>
    step([join(folder, 'bin/python'), '-m', 'pip', '--disable-pip-version-check', ...args], {
      cwd: folder,
    });
  pip('download', '--no-deps', '--only-binary=:all:', `opea-comps==${version}`);
  const wheel = join(folder, `opea_comps-${version}-py3-none-any.whl`);
  checkSha256(wheel, sha256);
  pip('install', '--no-compile', wheel);
}

/** Runs chatqna.py, which finds its guardrail, retriever and model at `standInPort`. */
export async function startOpea(standInPort: number) {
  const folder = await installed(`opea-comps-${version}`, install);
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const script = join(import.meta.dirname, 'chatqna.py');
  const { stop } = await startProgram({
    command: () => [join(folder, 'bin/python'), script, String(port), String(standInPort)],
    env: { TELEMETRY_ENDPOINT: undefined, OTEL_SDK_DISABLED: 'true', no_proxy: '127.0.0.1' },
    ready: answers(`${origin}/v1/health_check`),
  });
  return { origin, stop };
}
