import { definePhrases } from '#contract/phrase';
import type { StoredTurn } from '../sessions/store/turn-rows';

/** Stored as text, like any name, in the language of the front end that imports. */
export const defaultNames = definePhrases('importedName', {
  deployment: 'Imported',
  title: 'Pasted text',
});

/** A raw stream does not say where it came from. */
export const withDeploymentName = (turn: StoredTurn, defaultName: string): StoredTurn => ({
  ...turn,
  deploymentName: turn.deploymentName || defaultName,
});
