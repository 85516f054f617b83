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
import { type ComponentType } from 'react';
import { AskScreen } from '../screens/ask/ask-screen';
import type { ScreenName } from '../navigation/navigation';
import { loadedLater } from '../ui/loaded-later';

/** All but the first are loaded when they are first shown. */
export const screens: Record<ScreenName, { Icon: LucideIcon; Screen: ComponentType }> = {
  ask: { Icon: MessageSquare, Screen: AskScreen },
  replay: { Icon: Columns2, Screen: loadedLater(() => import('../screens/replay/replay-screen')) },
  health: { Icon: Activity, Screen: loadedLater(() => import('../screens/health/health-screen')) },
  queries: {
    Icon: TextSearch,
    Screen: loadedLater(() => import('../screens/queries/queries-screen')),
  },
  documents: {
    Icon: Files,
    Screen: loadedLater(() => import('../screens/documents/documents-screen')),
  },
  suites: {
    Icon: ListChecks,
    Screen: loadedLater(() => import('../screens/suites/suites-screen')),
  },
  settings: {
    Icon: Settings,
    Screen: loadedLater(() => import('../screens/settings/settings-screen')),
  },
};
