import {
  chmodSync,
  cpSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { isOnPath, step } from '../setup/programs.mjs';
import { inProject, manifest } from '../setup/project.mjs';
import { say } from '../setup/script.mjs';
import { ELECTRON_PACKAGES, KEYCHAIN_PACKAGES } from '../setup/system-packages.mjs';

const { name, version, author, description } = manifest;
const unpacked = inProject(
  'dist',
  `linux-${process.arch === 'x64' ? '' : `${process.arch}-`}unpacked`,
);
const tree = inProject('dist', 'tree');
const appFolder = join(tree, 'opt', name);

/** Lays the files out as the .deb installs them. */
function arrange() {
  mkdirSync(join(tree, 'opt'), { recursive: true });
  renameSync(unpacked, appFolder);
  // electron-builder leaves Electron's sample app in a copy that it did not download itself.
  rmSync(join(appFolder, 'resources', 'default_app.asar'), { force: true });

  /** @type {(file: string, to: string) => void} */
  const share = (file, to) => cpSync(join(import.meta.dirname, file), join(tree, 'usr/share', to));
  share(`${name}.desktop`, `applications/${name}.desktop`);
  share('icon.svg', `icons/hicolor/scalable/apps/${name}.svg`);
  mkdirSync(join(tree, 'usr/bin'));
  symlinkSync(`../../opt/${name}/${name}`, join(tree, 'usr/bin', name));
}

function makeArchive() {
  const file = inProject('dist', `${name}-${version}-linux-${process.arch}.tar.gz`);
  step(['tar', '-czf', file, '--owner=0', '--group=0', '-C', join(tree, 'opt'), name]);
  say(`Made ${file}`);
}

function makeDeb() {
  const architecture = step(['dpkg', '--print-architecture']).trim();
  const control = {
    Package: name,
    Version: version,
    Architecture: architecture,
    Maintainer: author,
    Section: 'devel',
    Priority: 'optional',
    'Installed-Size': parseInt(step(['du', '-sk', tree])),
    // Ubuntu lets another sound system claim ALSA's old name.
    Depends: [...ELECTRON_PACKAGES, ...KEYCHAIN_PACKAGES]
      .join(', ')
      .replace('libasound2', 'libasound2t64 | libasound2'),
    Recommends: 'gnome-keyring, xdg-utils, fonts-noto-core',
    Description: description,
  };
  mkdirSync(join(tree, 'DEBIAN'));
  chmodSync(join(tree, 'DEBIAN'), 0o755);
  const lines = Object.entries(control).map(([field, value]) => `${field}: ${value}\n`);
  writeFileSync(join(tree, 'DEBIAN', 'control'), lines.join(''));
  // Where ordinary users may not make namespaces, Chromium's sandbox needs this helper as root.
  chmodSync(join(appFolder, 'chrome-sandbox'), 0o4755);

  const file = inProject('dist', `${name}_${version}_${architecture}.deb`);
  step(['dpkg-deb', '--root-owner-group', '-Zgzip', '--build', tree, file]);
  say(`Made ${file}`);
}

/** Turns electron-builder's folder into an archive and a .deb. */
export function makeLinuxPackages() {
  arrange();
  // Whatever the packager's umask, every user may read the files and only the owner change them.
  step(['chmod', '-R', 'u=rwX,go=rX', tree]);
  makeArchive();
  if (isOnPath('dpkg-deb')) makeDeb();
  else say('No .deb was made: that needs dpkg-deb.');
  rmSync(tree, { recursive: true });
}
