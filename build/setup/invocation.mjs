const HELP_FLAGS = ['--help', '-h', '--version', '-V'];

/**
 * The app's own rule: flags alone open the window.
 * @param {string[]} args
 */
export const isCommand = (args) =>
  args.some((arg) => !arg.startsWith('-') || HELP_FLAGS.includes(arg));

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * Electron's arguments for starting the app in a folder.
 * @param {string} app
 * @param {string[]} args
 * @param {{ platform: string, isRoot: boolean }} machine
 */
export function electronArguments(app, args, { platform, isRoot }) {
  // Chromium's sandbox refuses to run as root.
  const flags = isRoot ? ['--no-sandbox'] : [];
  if (!isCommand(args)) return [...flags, app, ...args];
  if (platform === 'linux') flags.push('--ozone-platform=headless');
  // Level 3 leaves Chromium its fatal errors only. After `--` it takes no argument for a switch of
  // its own, and on Windows it no longer refuses whatever follows an address.
  return [...flags, '--disable-gpu', '--log-level=3', '--', app, ...args];
}
