import type { DefineCommand } from '../command';
import { defineEncrypt } from '../data/encrypt';
import { defineErase } from '../data/erase';

export const data: DefineCommand = (program, context) => {
  const command = program.command('data').description('protect what the data folder holds');
  defineEncrypt(command, context);
  defineErase(command, context);
};
