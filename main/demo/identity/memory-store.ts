import type { AdapterFactory, AdapterPayload } from 'oidc-provider';

/** oidc-provider's storage, in a map that the caller can clear to end every session. */
export const storeIn =
  (records: Map<string, AdapterPayload>): AdapterFactory =>
  (model) => {
    const keyOf = (id: string) => `${model}:${id}`;
    const where = (field: 'uid' | 'userCode' | 'grantId', value: string) =>
      [...records].filter(([key, record]) => key.startsWith(keyOf('')) && record[field] === value);

    return {
      upsert: (id, record) => Promise.resolve(void records.set(keyOf(id), record)),
      destroy: (id) => Promise.resolve(void records.delete(keyOf(id))),
      find: (id) => Promise.resolve(records.get(keyOf(id))),
      findByUid: (uid) => Promise.resolve(where('uid', uid)[0]?.[1]),
      findByUserCode: (code) => Promise.resolve(where('userCode', code)[0]?.[1]),
      consume(id) {
        const record = records.get(keyOf(id));
        if (record) record.consumed = Math.floor(Date.now() / 1000);
        return Promise.resolve();
      },
      revokeByGrantId(grantId) {
        for (const [key] of where('grantId', grantId)) records.delete(key);
        return Promise.resolve();
      },
    };
  };
