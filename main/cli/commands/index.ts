import { ask } from './ask';
import { inspect } from './inspect';
import { sessions } from './sessions';

export const commands = [ask, inspect, sessions];
