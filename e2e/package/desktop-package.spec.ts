import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { listPackage } from '@electron/asar';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '../../build/setup/programs.mjs';
import { consoleEnvironment } from '../kit/launch';
import { keychainEntries } from '../fixtures/outside';
import { connectTo, expect, readVerdict, test, tryDemo } from '../fixtures/signed-in';
import { packageFolder } from '../kit/launch';
import { askWith, buildTimeoutMs } from './installed';

const dist = join(packageFolder, 'dist');
const made = (ending) =>
  join(
    dist,
    readdirSync(dist).find((name) => name.endsWith(ending)),
  );

/** Each unpacks its package into a folder, and gives the `genie-console` command there. */
const installers = {
  archive(folder) {
    step(['tar', '-xf', made('.tar.gz'), '-C', folder]);
    return join(folder, 'genie-console/genie-console');
  },
  '.deb'(folder) {
    step(['dpkg-deb', '--extract', made('.deb'), folder]);
    return join(folder, 'usr/bin/genie-console');
  },
};

test.beforeAll(() => {
  test.setTimeout(buildTimeoutMs);
  step(['npm', 'run', 'package']);
});

for (const [name, install] of Object.entries(installers)) {
  test(`the ${name} answers in the window and on the command line, with one sign-in`, async ({
    launch,
    scratch,
    startDeployment,
  }) => {
    const [executablePath, dataFolder] = [install(scratch()), scratch()];
    const app = await launch({ executablePath, dataFolder });
    expect(await readVerdict(await tryDemo(app.page))).toMatchObject({ outcome: 'complete' });
    await connectTo(app.page, await startDeployment({ pace: 0 }));
    await app.close();
    expect(await keychainEntries(dataFolder)).not.toEqual([]);

    for (const deployment of ['Demo', 'Staging']) {
      const turn = await askWith(executablePath, dataFolder, ['--deployment', deployment]);
      expect(turn).toMatchObject({ outcome: 'complete', deployment });
    }

    const env = consoleEnvironment(dataFolder);
    const command = (...words) => step([executablePath, ...words, '--json'], { env });
    expect(JSON.parse(command('data', 'encrypt'))).toMatchObject({ converted: true });
    expect(command('sessions')).toContain('Staging');
  });
}

test('the binary has its fuses, and the app only its run-time files', async ({ scratch }) => {
  const folder = join(installers.archive(scratch()), '..');
  const wire = await getCurrentFuseWire(join(folder, 'genie-console-app'));
  const isOn = (fuse) => String.fromCharCode(wire[FuseV1Options[fuse]]) === '1';
  const expected = {
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    GrantFileProtocolExtraPrivileges: false,
    EnableCookieEncryption: true,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
  };
  for (const [fuse, on] of Object.entries(expected)) expect(isOn(fuse), fuse).toBe(on);

  const files = listPackage(join(folder, 'resources/app.asar'), { isPack: false });
  const needed =
    /^\/(package\.json$|out($|\/(main|preload|renderer))|node_modules($|\/keytar|\/better-sqlite3-multiple-ciphers))/;
  expect(files.filter((file) => !needed.test(file) || /\.(map|ts)$/.test(file))).toEqual([]);
});
