import { createHash, randomInt } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { inCache } from './project.mjs';
import { say } from './script.mjs';

/** @param {string} pid */
function isRunning(pid) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/**
 * Each process leaves a claim named after itself, and holds the lock if it then sees no other
 * living claim. So a claim left by a crash needs no takeover, which two processes could both win.
 * @param {string} claims
 */
async function acquire(claims) {
  const own = String(process.pid);
  mkdirSync(claims, { recursive: true });
  for (let attempt = 0; ; attempt++) {
    writeFileSync(join(claims, own), '');
    const others = readdirSync(claims).filter((pid) => pid !== own);
    const rival = others.find(isRunning);
    if (!rival) {
      for (const pid of others) rmSync(join(claims, pid), { force: true });
      return () => rmSync(join(claims, own), { force: true });
    }
    rmSync(join(claims, own), { force: true });
    if (attempt === 10) say(`Waiting for another set-up to finish (${join(claims, rival)}).`);
    await setTimeout(randomInt(50, 250));
  }
}

/**
 * Makes a folder ready unless it is. Of several processes that start together, one does the work.
 * @param {string} folder
 * @param {() => boolean} isReady
 * @param {() => unknown} prepare
 */
export async function prepareOnce(folder, isReady, prepare) {
  if (isReady()) return;
  const name = createHash('sha256').update(folder).digest('hex').slice(0, 16);
  const release = await acquire(inCache('locks', name));
  try {
    if (!isReady()) await prepare();
  } finally {
    release();
  }
}
