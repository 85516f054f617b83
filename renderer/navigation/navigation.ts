import { create } from 'zustand';

export const screenNames = [
  'ask',
  'replay',
  'health',
  'queries',
  'documents',
  'suites',
  'settings',
] as const;
export type ScreenName = (typeof screenNames)[number];

// The address holds the screen, so that links are real links and a reload stays where it was.
const screenInAddress = () => screenNames.find((name) => location.hash === `#${name}`) ?? 'ask';

export const useScreenName = create<ScreenName>(screenInAddress);

addEventListener('hashchange', () => useScreenName.setState(screenInAddress(), true));

export function showScreen(name: ScreenName): void {
  location.hash = name;
  useScreenName.setState(name, true);
}
