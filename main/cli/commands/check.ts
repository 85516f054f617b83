import type { DefineCommand } from '../command';

export const check: DefineCommand = () => undefined;
