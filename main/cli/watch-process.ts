import { definePhrases } from '#contract/phrase';
import { whyFileFailed } from '../runtime/file-problems';
import { exitCodes, type CommandContext } from './command';
import { tell } from './terminal';

const says = definePhrases('process', {
  outputLost: 'The output could not be written: {reason}.',
});

/** A launcher passes on the signal that its child got from the terminal as well. */
const sameKeyPressMs = 2000;

const killedByCtrlC = 130;

/** Windows has no SIGTERM: a pipeline there is cancelled with Ctrl+Break. */
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** Gives the signal that tells a command to stop and tidy up. */
export function watchProcess(
  setExitCode: CommandContext['setExitCode'],
  exit: (code: number) => void,
): AbortSignal {
  const stopper = new AbortController();
  let firstCtrlC: number | undefined;
  process.on('SIGINT', () => {
    firstCtrlC ??= performance.now();
    if (performance.now() - firstCtrlC > sameKeyPressMs) exit(killedByCtrlC);
  });
  for (const name of stopSignals) process.on(name, () => stopper.abort());

  let outputFailed = false;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    stopper.abort();
    // With EPIPE the reader has gone, as after `| head`, and wants no more.
    if (outputFailed || error.code === 'EPIPE') return;
    outputFailed = true;
    tell(says.outputLost({ reason: whyFileFailed(error) }));
    setExitCode(exitCodes.usage);
  });
  // Messages are for a person. The work goes on if nobody reads them.
  process.stderr.on('error', () => undefined);
  return stopper.signal;
}
