import { placeWords, type Place } from '#contract/documents';
import { word } from '#contract/word';

/** "Fees.pdf · page 2 · Ingested", for the terminal and for exported files. */
export const whereLine = (documentName: string, place: Place, status?: string | null) =>
  [documentName, word(placeWords(place) ?? ''), status].filter(Boolean).join(' · ');
