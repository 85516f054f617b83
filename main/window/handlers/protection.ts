import type { Handlers } from '#contract/channels/channel';
import type { protectionCalls } from '#contract/channels/protection';
import { storedData } from '../../protection/stored-data';
import type { HandlerContext } from './context';

export function protectionHandlers({ core }: HandlerContext): Handlers<typeof protectionCalls> {
  const { erasure, encryption } = core;
  return {
    'protection.stored': () => storedData(core),
    'protection.previewErasure': (userId) => erasure.preview(userId),
    'protection.erase': (userId) => erasure.erase(userId),
    'protection.encryption': () => encryption.state(),
    'protection.encrypt': () => encryption.encrypt(),
    'protection.recoveryKey': () => encryption.recoveryKey(),
    'protection.recover': (recoveryKey) => encryption.recover(recoveryKey),
  };
}
