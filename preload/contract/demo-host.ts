import type { DemoControls, DemoFault, DemoId } from './demo';
import type { Deployment } from './deployment';

/** The demos as the rest of main sees them. Nothing is loaded or started before its first use. */
export interface DemoHost {
  /** Starts the demo if need be, and gives its settings for this run. */
  start(id: DemoId): Promise<Deployment>;
  /** Plays the browser's part in a sign-in, up to and including the loopback redirect. */
  visitSignInPage(id: DemoId, authorizationUrl: string): Promise<void>;
  setFault(id: DemoId, fault: DemoFault): Promise<void>;
  /** Switches a service, by its Docker name, off or on. */
  setServiceRunning(id: DemoId, service: string, running: boolean): Promise<void>;
  /** Ingests the new fee schedule and retracts the old one, or puts both back as they were. */
  setFeesFixed(id: DemoId, fixed: boolean): Promise<void>;
  controls(id: DemoId): Promise<DemoControls>;
  stop(): Promise<void>;
}
