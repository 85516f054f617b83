import type { DefineCommand } from '../command';

export const health: DefineCommand = () => undefined;
