import { createHash } from 'node:crypto';
import { z } from 'zod';
import { refuse } from '#contract/problem';
import type { Recording } from '#contract/recording';
import { objectOf } from '../../protocol/json-value';
import type { StoredSession } from '../store/records';
import { safeHeaders, safeRequest } from '../../protocol/drop-credentials';
import { bundleFormat, bundleKind, bundleSchema } from './bundle-format';
import type { Bundle, BundledRecording } from './bundle-format';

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
    refuse(
      'bundle-newer',
      `This bundle has format ${format}, and this version of the console reads up to format ${bundleFormat}.`,
      'Update the console.',
    );
  }
  const { data, error } = bundleSchema.safeParse(json);
  if (data) return data;
  const [{ path, message } = { path: [], message: '' }] = error.issues;
  refuse(
    'bundle-damaged',
    `This bundle is damaged at ${z.core.toDotPath(path).slice(0, 200) || 'its top'}: ${message}.`,
    'Ask the sender to export it again.',
  );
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
