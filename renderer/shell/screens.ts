import {
  Activity,
  Columns2,
  ListChecks,
  MessageSquare,
  Settings,
  TextSearch,
  type LucideIcon,
} from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import { AskScreen } from '../ask/ask-screen';
import type { ScreenName } from './navigation';

/** All but the first are loaded when they are first shown. */
export const screens: Record<ScreenName, { Icon: LucideIcon; Screen: ComponentType }> = {
  ask: { Icon: MessageSquare, Screen: AskScreen },
  replay: { Icon: Columns2, Screen: lazy(() => import('../replay/replay-screen')) },
  health: { Icon: Activity, Screen: lazy(() => import('../health/health-screen')) },
  queries: { Icon: TextSearch, Screen: lazy(() => import('../queries/queries-screen')) },
  suites: { Icon: ListChecks, Screen: lazy(() => import('../suites/suites-screen')) },
  settings: { Icon: Settings, Screen: lazy(() => import('../settings/settings-screen')) },
};
