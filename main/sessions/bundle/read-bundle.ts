import { createHash } from 'node:crypto';
import { z } from 'zod';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { Recording } from '#contract/recording';
import { objectOf } from '../../protocol/json-value';
import type { StoredSession } from '../store/records';
import { safeHeaders, safeRequest } from '../../protocol/drop-credentials';
import { bundleFormat, bundleKind, bundleSchema } from './bundle-format';
import type { Bundle, BundledRecording } from './bundle-format';

const says = definePhrases('bundleReading', {
  newer:
    'This bundle has format {format}, and this version of the console reads up to format {known}.',
  update: 'Update the console.',
  damaged: 'This bundle is damaged.',
  damagedAt:
    'This bundle is damaged at {place}: that value is missing, or is not what a bundle holds there.',
  tooDeep: 'This bundle is damaged at {place}: it is nested too deeply.',
  exportAgain: 'Ask the sender to export it again.',
});

export interface ImportableSession {
  session: StoredSession;
  /** For `store.addSession`: the same for the same content, in whichever bundle it comes. */
  importKey: string;
}

/** Whether parsed JSON claims to be a bundle, of any format. */
export const isBundle = (json: unknown) => objectOf(json).kind === bundleKind;

const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');

const idFrom = (digest: string) =>
  digest.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');

function checked(json: unknown): Bundle {
  const { format } = objectOf(json);
  if (typeof format === 'number' && format > bundleFormat) {
    refuse('bundle-newer', says.newer({ format, known: bundleFormat }), says.update);
  }
  const { data, error } = bundleSchema.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  const place = z.core.toDotPath(issue?.path ?? []).slice(0, 200);
  const damagedAt = issue?.code === 'custom' ? says.tooDeep : says.damagedAt;
  refuse('bundle-damaged', place ? damagedAt({ place }) : says.damaged, says.exportAgain);
}

function readRecording({ request, response, reads, ...rest }: BundledRecording): Recording {
  const utf8 = new TextEncoder();
  return {
    ...rest,
    request: request && safeRequest(request.url, Object.entries(request.headers), request.body),
    response: response && { ...response, headers: safeHeaders(Object.entries(response.headers)) },
    reads: reads.map((read) => ({
      atMs: read.atMs,
      bytes:
        'text' in read
          ? utf8.encode(read.text)
          : new Uint8Array(Buffer.from(read.base64, 'base64')),
    })),
  };
}

/**
 * The sessions of a parsed bundle. Their ids come from their content: a redacted
 * copy cannot overwrite its original, and a re-run still finds a session that was imported earlier.
 */
export function readBundle(json: unknown): ImportableSession[] {
  const { redacted, sessions } = checked(json);
  const named = sessions.map((bundled) => {
    const digest = digestOf([redacted, bundled]);
    const turns = bundled.turns.map((turn, index) => ({
      ...turn,
      newId: idFrom(digestOf([digest, index])),
    }));
    return { ...bundled, digest, newId: idFrom(digest), turns };
  });
  const newIdsOf = (items: { id: string; newId: string }[]) =>
    new Map<string | null, string>(items.map(({ id, newId }) => [id, newId]));
  const sessionIds = newIdsOf(named);
  const turnIds = newIdsOf(named.flatMap(({ turns }) => turns));

  return named.map(({ digest, newId: sessionId, turns, ...details }) => ({
    importKey: `bundle:${digest}`,
    session: {
      ...details,
      id: sessionId,
      kind: 'imported',
      rerunOf: sessionIds.get(details.rerunOf) ?? null,
      pinned: false,
      redacted,
      markedWords: [],
      fromCitizen: true,
      origin: null,
      turns: turns.map((turn) => ({
        id: turn.newId,
        sessionId,
        deploymentId: null,
        deploymentName: turn.deployment,
        // Repeats belong together by their original, even where that was not sent along.
        rerunOf: turnIds.get(turn.rerunOf) ?? (turn.rerunOf && idFrom(digestOf(turn.rerunOf))),
        recording: readRecording(turn.recording),
        attachments: turn.attachments,
      })),
    },
  }));
}
