import { call } from '../bridge';

// Imported before all else, so that main answers while the page loads its modules.
export const startData = call('app.start');

let firstView = call('app.firstView');

/** It is given once, so that no session's title is kept here after its erasure. */
export function takeFirstView() {
  const taken = firstView;
  firstView = Promise.resolve(null);
  return taken;
}
