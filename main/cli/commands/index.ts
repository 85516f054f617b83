import { ask } from './ask';
import { cases } from './cases';
import { check } from './check';
import { compare } from './compare';
import { data } from './data';
import { documents } from './documents';
import { explain } from './explain';
import { exportCommand } from './export';
import { health } from './health';
import { inspect } from './inspect';
import { sessions } from './sessions';
import { sweep } from './sweep';

export const commands = [
  ask,
  inspect,
  compare,
  exportCommand,
  sessions,
  health,
  check,
  documents,
  explain,
  sweep,
  cases,
  data,
];
