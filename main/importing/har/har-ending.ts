import { citizenWaitSeconds } from '#contract/limits';
import { definePhrases, type Words } from '#contract/phrase';
import type { Ending, Read } from '#contract/recording';
import { excerpt } from '../../protocol/server-error';
import type { HarEntry } from './har-entry';

const says = definePhrases('har-ending', {
  gaveUp:
    'The web app gave up, as it does after {seconds} s with no frame. The citizen did not stop it.',
  findStall:
    'Open Health and check the model server and the translation service, then tell the platform team.',
  noReply: 'The browser recorded no reply.',
  noReplyBecause: 'The browser recorded no reply ({error}).',
  rerun: 'The request was blocked, broken off or still waiting when the file was saved. Re-run it.',
  notSaved:
    'The browser did not save the body of this reply (HTTP {status}), so the answer is unknown.',
  saveAgain:
    'Look the question up in Queries, or re-run it. For a new HAR file, open the network tools before asking, and save it before leaving the page.',
  cancelled: 'The page or its user stopped the request ({error}).',
  broke: 'The browser’s connection broke before the reply ended ({error}).',
  partlySaved:
    'The browser saved only {saved, number} of the reply’s {size, number} bytes, so its end is unknown.',
  lookItUp: 'Look the question up in Queries, or re-run it.',
});

type EndingUntimed = Omit<Ending, 'atMs'>;

const because = (
  kind: Ending['kind'],
  code: string,
  message: Words,
  nextStep: Words = says.lookItUp,
) => ({
  kind,
  problem: { code, message, nextStep },
});

const wasAborted = (error: string) => /abort|cancel/i.test(error);

/** Its timer starts a little before the request, and a background tab lets it fire late. */
const gaveUpWithin = { earlyMs: 2000, lateMs: 15_000 };

function webAppGaveUp({ request, response, time = 0 }: HarEntry, reads: Read[]): boolean {
  if (!request.url.includes('/api/queries/stream')) return false;
  if (response?._error && !wasAborted(response._error)) return false;
  const lastFrameMs = reads.findLast(({ atMs }) => atMs !== null)?.atMs ?? 0;
  const overdueMs = time - lastFrameMs - citizenWaitSeconds * 1000;
  return overdueMs >= -gaveUpWithin.earlyMs && overdueMs <= gaveUpWithin.lateMs;
}

function endingWithoutBody({ response }: HarEntry): EndingUntimed {
  const { status = 0, bodySize = 0, content, _error: error } = response ?? {};
  if (status === 0) {
    const message = error ? says.noReplyBecause({ error: excerpt(error) }) : says.noReply;
    return because('failed', 'browser-got-no-reply', message, says.rerun);
  }
  const wasEmpty = content?.text === '' && !content.size && bodySize === 0;
  if (status >= 300 || wasEmpty) return { kind: 'closed' };
  return because('failed', 'body-not-saved', says.notSaved({ status }), says.saveAgain);
}

/** How the reply ended, where its own frames do not say. What the browser lost is not the server's fault. */
export function endingOf(entry: HarEntry, reads: Read[], saved: number): EndingUntimed {
  if (webAppGaveUp(entry, reads)) {
    return because(
      'stalled',
      'web-app-gave-up',
      says.gaveUp({ seconds: citizenWaitSeconds }),
      says.findStall,
    );
  }
  if (reads.length === 0) return endingWithoutBody(entry);
  const error = excerpt(entry.response?._error ?? '');
  if (wasAborted(error))
    return because('cancelled', 'browser-cancelled', says.cancelled({ error }));
  if (error) return because('dropped', 'browser-connection-broke', says.broke({ error }));
  const size = entry.response?.content?.size ?? 0;
  if (saved > 0 && saved < size) {
    return because('closed', 'body-partly-saved', says.partlySaved({ saved, size }));
  }
  return { kind: 'closed' };
}
