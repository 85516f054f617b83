import {
  Activity,
  Columns2,
  Files,
  ListChecks,
  MessageSquare,
  Settings,
  TextSearch,
  type LucideIcon,
} from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import { AskScreen } from '../screens/ask/ask-screen';
import type { ScreenName } from '../navigation/navigation';

/** All but the first are loaded when they are first shown. */
export const screens: Record<ScreenName, { Icon: LucideIcon; Screen: ComponentType }> = {
  ask: { Icon: MessageSquare, Screen: AskScreen },
  replay: { Icon: Columns2, Screen: lazy(() => import('../screens/replay/replay-screen')) },
  health: { Icon: Activity, Screen: lazy(() => import('../screens/health/health-screen')) },
  queries: { Icon: TextSearch, Screen: lazy(() => import('../screens/queries/queries-screen')) },
  documents: { Icon: Files, Screen: lazy(() => import('../screens/documents/documents-screen')) },
  suites: { Icon: ListChecks, Screen: lazy(() => import('../screens/suites/suites-screen')) },
  settings: { Icon: Settings, Screen: lazy(() => import('../screens/settings/settings-screen')) },
};
