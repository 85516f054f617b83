import type { Ending, Read } from '#contract/recording';
import { excerpt } from '../../protocol/server-error';
import type { HarEntry } from './har-entry';

const lookItUp = 'Look the question up in Queries, or re-run it.';

type Cause = Omit<Ending, 'atMs'>;

const because = (kind: Ending['kind'], code: string, message: string, nextStep: string): Cause => ({
  kind,
  problem: { code, message, nextStep },
});

/** How the reply ended, where its own frames do not say. What the browser lost is not the server's fault. */
export function endingOf({ response }: HarEntry, reads: Read[], bodyBytes: number): Cause {
  const { status = 0, bodySize = 0, content, _error: error } = response ?? {};
  const size = content?.size ?? 0;
  const reason = error ? ` (${excerpt(error)})` : '';

  if (reads.length === 0) {
    if (status === 0) {
      return because(
        'failed',
        'browser-got-no-reply',
        `The browser recorded no reply${reason}.`,
        'The request was blocked, broken off or still waiting when the file was saved. Re-run it.',
      );
    }
    const wasEmpty = content?.text === '' && size === 0 && bodySize === 0;
    if (status >= 300 || wasEmpty) return { kind: 'closed' };
    return because(
      'failed',
      'body-not-saved',
      `The browser did not save the body of this reply (HTTP ${status}), so the answer is unknown.`,
      `${lookItUp} For a new HAR file, open the network tools before asking, and save it before leaving the page.`,
    );
  }
  if (error && /abort|cancel/i.test(error)) {
    const message = `The page or its user stopped the request${reason}.`;
    return because('cancelled', 'browser-cancelled', message, lookItUp);
  }
  if (error) {
    const message = `The browser’s connection broke before the reply ended${reason}.`;
    return because('dropped', 'browser-connection-broke', message, lookItUp);
  }
  if (bodyBytes > 0 && bodyBytes < size) {
    const [saved, sent] = [bodyBytes, size].map((count) => count.toLocaleString('en'));
    const message = `The browser saved only ${saved} of the reply’s ${sent} bytes, so its end is unknown.`;
    return because('closed', 'body-partly-saved', message, lookItUp);
  }
  return { kind: 'closed' };
}
