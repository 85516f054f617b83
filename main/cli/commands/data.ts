import type { DefineCommand } from '../command';
import { defineEncrypt } from '../data/encrypt';
import { defineErase } from '../data/erase';
import { defineLog } from '../data/log';

export const data: DefineCommand = (program, context) => {
  const command = program.command('data').description('protect what the data folder holds');
  defineEncrypt(command, context);
  defineErase(command, context);
  defineLog(command, context);
};
