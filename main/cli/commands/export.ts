import type { DefineCommand } from '../command';

export const exportCommand: DefineCommand = () => undefined;
