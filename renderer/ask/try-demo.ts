import { demoNames, demoQuestions } from '#contract/demo';
import { setPreferences } from '../shell/preferences-store';
import { openSession, send } from './ask-store';

export async function tryDemo(): Promise<void> {
  setPreferences({ deploymentId: 'demo' });
  openSession(null);
  await send({ id: 'demo', name: demoNames.demo, route: 'backend' }, demoQuestions[0]);
}
