const chromiumFlag =
  /^--(no-sandbox|disable-gpu|ozone-platform=.*|log-level=.*|inspect(-brk)?(=.*)?)$/;
const helpFlags = ['--help', '-h', '--version', '-V'];

/** The command and its arguments, or null where the window is wanted. */
export function commandArguments(argv: string[], { packaged }: { packaged: boolean }) {
  const afterBinary = argv.slice(1);
  const appPath = packaged ? -1 : afterBinary.findIndex((word) => !word.startsWith('-'));
  const own = afterBinary.slice(appPath + 1).filter((word) => !chromiumFlag.test(word));
  // On Windows, Electron lets nothing follow an address unless `--` has come before it.
  if (packaged && own[0] === '--') own.shift();
  return own.some((word) => !word.startsWith('-') || helpFlags.includes(word)) ? own : null;
}
