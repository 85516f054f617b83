import { create } from 'zustand';
import { preferencesSchema, type Preferences } from '#contract/preferences';
import { call } from '../bridge';
import { attempt } from '../ui/notices-store';
import { startData } from './start-data';

export const usePreferences = create<Preferences>(() => preferencesSchema.parse({}));

export async function loadPreferences(): Promise<void> {
  usePreferences.setState((await startData).preferences);
}

export function setPreferences(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  attempt(call('app.setPreferences', change));
}

export function markSeen(notice: string): void {
  const { seen } = usePreferences.getState();
  if (!seen.includes(notice)) setPreferences({ seen: [...seen, notice] });
}
