import { wordProblem } from '#contract/problem';
import type { Read, Recording } from '#contract/recording';
import { edited, unmapped } from './mapped-text';
import { redactBody, redactValue } from './redact-json';
import type { Redactor } from './redactor';
import { replyEdits } from './reply-edits';

/** Each read keeps its time and the ends of its frames, so each frame keeps its time too. */
function redactReads(reads: Read[], redactor: Redactor): Read[] {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const texts = reads.map(({ bytes }, index) =>
    decoder.decode(bytes, { stream: index < reads.length - 1 }),
  );
  const reply = texts.join('');
  const edits = replyEdits(reply, redactor);
  if (edits.length === 0) return reads;

  const redacted = edited(unmapped(reply), edits).text;
  const encoder = new TextEncoder();
  let [read, written, growth, next] = [0, 0, 0, 0];
  return reads.map(({ atMs }, index) => {
    read += texts[index]?.length ?? 0;
    // A read that ended inside a secret takes the whole of its mask.
    for (let edit = edits[next]; edit && edit.start < read; edit = edits[++next]) {
      growth += edit.text.length - (edit.end - edit.start);
    }
    const start = written;
    written = Math.max(read, edits[next - 1]?.end ?? 0) + growth;
    return { atMs, bytes: encoder.encode(redacted.slice(start, written)) };
  });
}

/** The same recording with its secrets masked in place, in whatever dialect it speaks. */
export function redactRecording(recording: Recording, redactor: Redactor): Recording {
  const { request, response, reads, ending } = recording;
  return {
    ...recording,
    ...(recording.feedback && { feedback: redactValue(recording.feedback, redactor) }),
    request: request && {
      url: redactor.text(request.url),
      headers: redactValue(request.headers, redactor),
      body: redactBody(request.body, redactor),
    },
    response: response && redactValue(response, redactor),
    reads: redactReads(reads, redactor),
    ending: ending?.problem
      ? { ...ending, problem: redactValue(wordProblem(ending.problem), redactor) }
      : ending,
  };
}
