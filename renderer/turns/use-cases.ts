import type { Case } from '#contract/case';
import { useCall } from '../loading/use-call';

/** The newest first. */
export const useCases = (): Case[] =>
  useCall('cases.list', undefined, { reloadOn: 'cases.changed' }).value ?? [];
