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
  documentBytes: 50 * MiB,
  documentCharacters: 20_000_000,
  /** What a DOCX or a workbook may unpack to. */
  expandedDocumentBytes: 400 * MiB,
  readingMemoryBytes: 1024 * MiB,
  readingSeconds: 120,
  documents: 20_000,
  indexBytes: 2048 * MiB,
  sweepQueries: 250_000,
  nestingDepth: 64,
} as const;

/** GENIE.AI’s web app gives up after this long with no frame. Keep-alives do not count. */
export const citizenWaitSeconds = 300;
