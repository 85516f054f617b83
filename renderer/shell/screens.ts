import { MessageSquare, Settings, type LucideIcon } from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import { AskScreen } from '../ask/ask-screen';
import type { ScreenName } from './navigation';

/** All but the first are loaded when they are first shown. */
export const screens: Partial<Record<ScreenName, { Icon: LucideIcon; Screen: ComponentType }>> = {
  ask: { Icon: MessageSquare, Screen: AskScreen },
  settings: { Icon: Settings, Screen: lazy(() => import('../settings/settings-screen')) },
};
