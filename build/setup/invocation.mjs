const HELP_FLAGS = ['--help', '-h', '--version', '-V'];

/**
 * The app's own rule: flags alone open the window.
 * @param {string[]} args
 */
export const isCommand = (args) =>
  args.some((arg) => !arg.startsWith('-') || HELP_FLAGS.includes(arg));

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** @typedef {{ platform: string, isRoot: boolean, canUseGpu: boolean }} Machine */

/**
 * Chromium's flags for a window. Its sandbox refuses to run as root.
 * @param {Machine} machine
 */
export const windowFlags = ({ isRoot, canUseGpu }) => [
  ...(isRoot ? ['--no-sandbox'] : []),
  ...(canUseGpu ? [] : ['--disable-gpu']),
];

/**
 * Electron's arguments for starting the app in a folder.
 * @param {string} app
 * @param {string[]} args
 * @param {Machine} machine
 */
export function electronArguments(app, args, machine) {
  if (!isCommand(args)) return [...windowFlags(machine), app, ...args];
  const flags = windowFlags({ ...machine, canUseGpu: false });
  if (machine.platform === 'linux') flags.push('--ozone-platform=headless');
  // Level 3 leaves Chromium its fatal errors only. After `--` it takes no argument for a switch of
  // its own, and on Windows it no longer refuses whatever follows an address.
  return [...flags, '--log-level=3', '--', app, ...args];
}
