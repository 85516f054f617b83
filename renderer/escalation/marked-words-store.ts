import { create } from 'zustand';

/** By session, for as long as the window lives: a name once marked is not forgotten on Close. */
export const useMarkedWords = create<Partial<Record<string, string[]>>>(() => ({}));

export const wordsOf = (marked: Partial<Record<string, string[]>>, sessionIds: string[]) => [
  ...new Set(sessionIds.flatMap((id) => marked[id] ?? [])),
];

export function setMarkedWords(sessionIds: string[], words: string[]): void {
  useMarkedWords.setState(Object.fromEntries(sessionIds.map((id) => [id, words])));
}
