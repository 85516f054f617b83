import { attempt } from 'es-toolkit';
import { z } from 'zod';
import type { Words } from './phrase';
import { word } from './word';

const shape = z.union([z.string(), z.object({ id: z.string(), message: z.string() })]);

/** A sentence of format 1, or a phrase. One from a file may be anything, so it is tried. */
export const wordsSchema = z.custom<Words>(
  (value) => shape.safeParse(value).success && attempt(() => word(value as Words))[0] === null,
);
