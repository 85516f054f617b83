/** A failure whose message tells the user all they need, so that no stack is printed. */
export class SetupError extends Error {}

/**
 * Progress goes to standard error: standard output belongs to the app's commands.
 * @param {string} message
 */
export const say = (message) => console.error(`genie-console: ${message}`);

/**
 * Runs a script's body, and exits with the code that it returns.
 * @param {() => Promise<number | void>} body
 */
export async function script(body) {
  try {
    process.exitCode = (await body()) ?? 0;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
