import type { Route } from '#contract/question';
import { t } from '../ui/labels';

export const routeNames: Record<Route, string> = {
  backend: t('backend route'),
  direct: t('direct route'),
};
