import { accessEntriesShown } from '#contract/access-log';
import type { Handlers } from '#contract/channels/channel';
import type { protectionCalls } from '#contract/channels/protection';
import { storedData } from '../../protection/stored-data';
import { choosePlaceToSave } from '../file-dialogs';
import type { HandlerContext } from './context';

export function protectionHandlers({
  core,
  window,
}: HandlerContext): Handlers<typeof protectionCalls> {
  const { erasure, encryption, accessLog } = core;
  return {
    'protection.stored': () => storedData(core),
    'protection.previewErasure': (userId) => erasure.preview(userId),
    'protection.erase': (userId) => erasure.erase(userId),
    'protection.encryption': () => encryption.state(),
    'protection.encrypt': () => encryption.encrypt(),
    'protection.recoveryKey': () => encryption.recoveryKey(),
    'protection.recover': (recoveryKey) => encryption.recover(recoveryKey),
    'protection.accessLog': ({ userId }) => accessLog.entries(userId, accessEntriesShown),
    'protection.exportAccessLog': async ({ userId }) => {
      const path = await choosePlaceToSave(window, 'Access log', { name: 'CSV', extension: 'csv' });
      if (path) await accessLog.saveCsv(path, userId);
      return path;
    },
  };
}
