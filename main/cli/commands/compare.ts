import type { DefineCommand } from '../command';

export const compare: DefineCommand = () => undefined;
