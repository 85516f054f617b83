import { z } from 'zod';
import { refuse } from '#contract/problem';
import { fetchCategories } from '../../products/genie/categories';
import type { Connection } from '../../deployment/connection';
import { passed, warning } from './finding';
import { visit, type Visit } from './visit';

const methodNotAllowed = 405;

const refuseDown = (service: string, status: number) =>
  refuse(
    'server-error',
    `The gateway answers, but ${service} behind it does not (${status}).`,
    'Tell the administrator, and see Health for what else is affected.',
  );

/** Sends no question, since one would be stored among the citizens'. */
export const checkApi = (connection: Connection, health: Visit<unknown>) =>
  connection.deployment.route === 'backend'
    ? checkBackend(connection, health)
    : checkChatQnA(connection, health);

async function checkBackend(connection: Connection, { status, body }: Visit<unknown>) {
  if (status >= 500) refuseDown('the backend', status);
  if (!body) {
    refuse(
      'not-a-deployment',
      `${connection.deployment.address}/api/health does not answer as GENIE.AI’s backend.`,
      'Check the address and the route in Settings.',
    );
  }
  await fetchCategories(connection);
  return passed(`The backend answers${connection.credentials ? ', and accepts the token' : ''}.`);
}

async function checkChatQnA(connection: Connection, { body }: Visit<unknown>) {
  const untried = connection.credentials
    ? ' Only a question shows whether it takes the token.'
    : '';
  if (body) return passed(`ChatQnA answers.${untried}`);
  // A gateway may pass on the chat route alone.
  const url = `${connection.deployment.address}/v1/chatqna`;
  const { status } = await visit(connection, url, z.unknown());
  if (status === methodNotAllowed) return passed(`${url} is there.${untried}`);
  if (status >= 500) refuseDown('ChatQnA', status);
  return warning(
    'no-direct-route',
    `Nothing at ${url} shows that ChatQnA is there. GENIE.AI’s gateway does not route to it as shipped.`,
    'Send a test question. If that fails, use the backend route, or a tunnel to ChatQnA’s port 8888.',
  );
}
