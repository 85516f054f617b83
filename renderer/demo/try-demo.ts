import { demoNames, demoQuestions } from '#contract/demo';
import { prepareDemoComparison } from './demo-comparison';
import { setPreferences } from '../preferences/preferences-store';
import { openSession, send } from '../ask/ask-store';

export async function tryDemo(): Promise<void> {
  setPreferences({ deploymentId: 'demo' });
  openSession(null);
  await send({ id: 'demo', name: demoNames.demo, route: 'backend' }, demoQuestions[0]);
  await prepareDemoComparison();
}
