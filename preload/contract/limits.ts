const MiB = 1024 * 1024;

export const limits = {
  frameBytes: 4 * MiB,
  replyBytes: 32 * MiB,
  /** A frame costs memory however few bytes it has. */
  replyFrames: 1_000_000,
  importBytes: 256 * MiB,
  questionCharacters: 32_000,
  /** Drawn and searched; the rest of a runaway answer is only kept. Models write far less. */
  shownAnswerCharacters: 200_000,
  suiteQuestions: 10_000,
  nestingDepth: 64,
} as const;
