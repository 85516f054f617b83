import { create } from 'zustand';
import type { Period, Selection } from '#contract/sweep';
import { call } from '../bridge';
import { showScreen } from '../navigation/navigation';
import { setPreferences } from '../preferences/preferences-store';

/** The answers behind one figure. */
export interface Focus {
  deploymentId: string;
  label: string;
  /** Within the swept period, unless it has a `period` key of its own. */
  selection: Selection;
}

export type ListSource = 'swept' | 'lookup';

interface SweepState {
  /** Null until the operator chooses: the swept answers then show if there are any. */
  source: ListSource | null;
  focus: Focus | null;
  /** What the search box and the choosers above the list add. */
  filters: Selection;
}

/** Kept while other screens show, so that the operator comes back to the same list. */
export const useSweep = create<SweepState>(() => ({ source: null, focus: null, filters: {} }));

export const clearSelection = () =>
  useSweep.setState({ source: 'swept', focus: null, filters: {} });

export function showAnswers(focus: Focus): void {
  useSweep.setState({ source: 'swept', focus, filters: {} });
  setPreferences({ deploymentId: focus.deploymentId });
  showScreen('queries');
}

/** The documents are read alongside, so that the unanswered topics can be searched for in them. */
export async function startSweep(deploymentId: string, period: Period): Promise<void> {
  clearSelection();
  await call('sweep.start', { deploymentId, period });
  await call('documents.update', deploymentId);
}
