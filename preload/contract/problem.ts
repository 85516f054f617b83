import { definePhrases, type Phrase, type Words } from './phrase';
import { word } from './word';

const says = definePhrases('problem', {
  tryAgain: 'Try again. If it repeats, report it with Help → Copy diagnostics.',
});

export interface CertificateSummary {
  host: string;
  subject: string;
  issuer: string;
  /** SHA-256 of the certificate, as colon-separated upper-case hex. */
  fingerprint: string;
  expiresAt: number;
}

/** Something that went wrong, in words for the operator. */
export interface Problem {
  /** A stable kebab-case name, such as `connection-refused`. */
  code: string;
  /** What went wrong, in one sentence. */
  message: Words;
  nextStep: Words;
  /** The certificate that was refused, so that the operator can choose to trust it. */
  certificate?: CertificateSummary;
  /** The host and port of a proxy that wants a password, so that the operator can give one. */
  proxy?: string;
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(word(problem.message));
  }
}

/** A plain string does not compile. A next step may be `Words` that another problem passes on. */
export function refuse<Step extends Words>(
  code: string,
  message: Phrase,
  nextStep: Step & ([Step] extends [string] ? never : unknown),
): never {
  throw new ProblemError({ code, message, nextStep });
}

export function problemOf(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  return {
    code: 'unexpected',
    message: error instanceof Error ? error.message : String(error),
    nextStep: says.tryAgain,
  };
}

/** A problem in sentences, as JSON output and exported files hold it. */
export const wordProblem = (problem: Problem) => ({
  ...problem,
  message: word(problem.message),
  nextStep: word(problem.nextStep),
});
