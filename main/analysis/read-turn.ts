import type { Recording } from '#contract/recording';
import type { Turn } from '#contract/turn';
import { decodeRecording } from '../protocol/decode-recording';
import { diagnose } from './diagnose';
import { timingOf } from './timing';
import { verdictOf } from './verdict';

/** All that the console knows of a turn, from its recording alone. */
export function readTurn(recording: Recording): Turn {
  const decoded = decodeRecording(recording);
  const timed = { ...decoded, timing: timingOf(recording, decoded.frames) };
  const { product, feedback } = recording;
  const findings = decoded.outcome ? diagnose({ ...timed, product, feedback }) : [];
  return { ...timed, findings, verdict: verdictOf(decoded, findings) };
}
