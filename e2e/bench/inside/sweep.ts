import { Jobs } from '../../../main/runtime/jobs';
import { openStore } from '../../../main/storage/open-store';
import { storedFeatures } from '../../../main/stored-features';
import { abstention, InspectorServer, storedRow } from '../../../main/sweep/fixtures/inspector';
import { Sweep } from '../../../main/sweep/sweep';
import { sweepWork } from '../../../main/sweep/sweep-work';

// Recent, so that a console which opens the folder later has nothing to erase.
const until = Date.now() - 86_400_000;
const period = { since: until - 28 * 86_400_000, until };
const deployment = {
  id: 'scripted',
  address: 'https://genie.example',
  product: 'genie',
  batchRate: 300,
};

/** A fifth are unanswered. Their words are drawn from 300 subjects and 5,000 others, so few are alike. */
function rowsOf(count: number) {
  let seed = 1;
  const word = (among: number) => `w${(seed = (seed * 48_271) % 2_147_483_647) % among}x`;
  const answer = 'Bring your old card and two photographs to any district office. '.repeat(2);
  return Array.from({ length: count }, (_, index) => {
    const subject = word(300);
    return storedRow(index, period.since + (index * (period.until - period.since)) / count, {
      text: `How do I get a ${subject} or ${subject}y for my ${word(5000)} in ${word(5000)}?`,
      response: `A new card costs ${index} shillings. ${answer}It is ready in ten working days.`,
      ...(index % 5 === 0 && { metadata: abstention }),
    });
  });
}

/** Reads, stores, counts and groups this many queries in one thread, unpaced. Gives the milliseconds. */
export async function timeSweep(count: number, dataFolder: string): Promise<number> {
  const server = new InspectorServer(rowsOf(count));
  const store = openStore(dataFolder, storedFeatures);
  const connection = {
    deployment,
    fetchSignedIn: async (url) => server.reply(url),
    tokenFacts: () => null,
  };
  const sweep = new Sweep(deployment, async () => connection, null, {
    store: { ...store, pacing: { takeSlot: () => null } },
    jobs: new Jobs(),
    inWorker: async (job) => job(sweepWork),
  });
  const startedAt = performance.now();
  await sweep.read(period);
  const { answers } = await sweep.summary(period);
  const topics = await sweep.topics(period);
  const ms = performance.now() - startedAt;
  store.close();
  if (answers !== count || topics.length === 0)
    throw new Error(`${answers} of ${count} were read.`);
  return ms;
}
