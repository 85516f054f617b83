import type { Keychain } from '../auth/keychain';
import type { Deployments } from '../deployment/deployments';

export interface TelemetryParts {
  deployments: Pick<Deployments, 'list' | 'settings' | 'connect' | 'save'>;
  keychain: Keychain;
}
