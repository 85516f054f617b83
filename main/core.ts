import { shell } from 'electron';
import { retentionUnder } from '#contract/policy';
import { AccessLog } from './access-log/access-log';
import { Cases } from './cases/cases';
import { Verifier } from './cases/verifier';
import { Causes } from './causes/causes';
import { createDemoHost } from './demo/demo-host';
import { Deployments } from './deployment/deployments';
import { Documents } from './documents/documents';
import { documentWorkers } from './documents/workers';
import { Health } from './health/health';
import { searchOutage } from './logs/fetch-logs';
import { capabilitiesOf, recognise } from './products/products';
import { Encryption } from './protection/encryption';
import { CitizenErasure } from './protection/erasure';
import { Exports } from './protection/exports';
import type { OpenFolder } from './protection/open-folder';
import { LookUps } from './queries/look-ups';
import { startStore } from './storage/start-store';
import { Library } from './sessions/library';
import { savedRetentionDays } from './sessions/retention-period';
import { Turns } from './sessions/turns';
import { Suites } from './suites/suites';
import createStoreWorker from './store-worker?nodeWorker';
import type { storedFeatures } from './stored-features';
import { matchInWorker } from './support/match-in-worker';
import { SupportChecks } from './support/support-checks';
import { inSweepWorker } from './sweep/in-sweep-worker';
import { Sweeps } from './sweep/sweeps';

/** The parts that the window and the command line are both thin fronts over. */
export function createCore(folder: OpenFolder) {
  const { dataFolder, keychain, access, policy } = folder;
  const store = startStore<typeof storedFeatures>(createStoreWorker, { dataFolder, access });
  const turns = new Turns(store.sessions);
  const library = new Library(store, turns, () =>
    retentionUnder(policy, savedRetentionDays(dataFolder)),
  );
  const accessLog = new AccessLog(store.access, library);
  const demos = createDemoHost();
  const deployments = new Deployments({
    dataFolder,
    demos,
    keychain,
    provided: policy.deployments,
    products: { capabilitiesOf, recognise },
    openBrowser: (url) => shell.openExternal(url),
  });
  const workers = documentWorkers(dataFolder, access);
  const documents = new Documents({ dataFolder, workers, deployments, pacing: store.pacing });
  const support = new SupportChecks({
    store: store.sessions,
    library,
    turns,
    match: matchInWorker,
  });
  const suites = new Suites({
    store,
    turns,
    checkSupport: (turnId, connection, signal) =>
      support.checkSaved(turnId, {
        base: documents.ofConnection(connection),
        connect: () => Promise.resolve(connection),
        signal,
      }),
  });
  const cases = new Cases({ store: store.cases, library, suites, deployments, documents });
  const causes = new Causes({
    store: store.sessions,
    library,
    turns,
    searchOutage,
    follow: (turnId, explanation) => cases.follow(turnId, explanation),
  });
  const verifier = new Verifier({ store, turns, cases, causes, deployments, documents });
  const erasure = new CitizenErasure({ store, library, accessLog });
  erasure.done.add(() => suites.changed.notify());
  const sweeps = new Sweeps({
    store,
    library,
    deployments,
    documents,
    support,
    suites,
    accessLog,
    inWorker: inSweepWorker,
  });

  return {
    dataFolder,
    store,
    turns,
    library,
    demos,
    keychain,
    deployments,
    documents,
    causes,
    cases,
    verifier,
    support,
    health: new Health(store.health, store.sessions, turns),
    suites,
    policy,
    accessLog,
    lookUps: new LookUps(library, accessLog),
    exports: new Exports(policy, accessLog, store.suites),
    erasure,
    encryption: new Encryption({
      places: folder,
      access,
      store,
      library,
      inIndex: workers.inIndex,
    }),
    sweeps,
    async close() {
      await Promise.all([
        turns.stopAll(),
        suites.runs.stopAll(),
        verifier.jobs.stopAll(),
        sweeps.jobs.stopAll(),
        documents.close(),
      ]);
      await cases.settled();
      await library.close();
      await Promise.all([store.close(), demos.stop()]);
    },
  };
}

export type Core = ReturnType<typeof createCore>;
