import { z } from 'zod';
import { refuse } from '#contract/problem';
import { definePhrases, sentences, type Phrase } from '#contract/phrase';
import { fetchCategories } from '../../products/genie/categories';
import type { Connection } from '../../deployment/connection';
import { passed, warning } from './step-outcome';
import { visit, type Visit } from './visit';

const says = definePhrases('check-api', {
  noBackend: 'The gateway answers, but the backend behind it does not ({status}).',
  noChatQnA: 'The gateway answers, but ChatQnA behind it does not ({status}).',
  backendAnswers: 'The backend answers.',
  tokenAccepted: 'The backend answers, and accepts the token.',
  chatQnAAnswers: 'ChatQnA answers.',
  routeIsThere: '{url} is there.',
  tokenUntried: 'Only a question shows whether it takes the token.',
  tell: 'Tell the administrator, and see Health for what else is affected.',
  notBackend: '{address}/api/health does not answer as GENIE.AI’s backend.',
  checkSettings: 'Check the address and the route in Settings.',
  noSign:
    'Nothing at {url} shows that ChatQnA is there. GENIE.AI’s gateway does not route to it as shipped.',
  sendTest:
    'Send a test question. If that fails, use the backend route, or a tunnel to ChatQnA’s port 8888.',
});

const methodNotAllowed = 405;

const refuseDown = (message: Phrase) => refuse('server-error', message, says.tell);

/** Sends no question, since one would be stored among the citizens'. */
export const checkApi = (connection: Connection, health: Visit<unknown>) =>
  connection.deployment.route === 'backend'
    ? checkBackend(connection, health)
    : checkChatQnA(connection, health);

async function checkBackend(connection: Connection, { status, body }: Visit<unknown>) {
  if (status >= 500) refuseDown(says.noBackend({ status }));
  if (!body) {
    refuse(
      'not-a-deployment',
      says.notBackend({ address: connection.deployment.address }),
      says.checkSettings,
    );
  }
  await fetchCategories(connection);
  return passed(connection.credentials ? says.tokenAccepted : says.backendAnswers);
}

async function checkChatQnA(connection: Connection, { body }: Visit<unknown>) {
  const untried = connection.credentials && says.tokenUntried;
  if (body) return passed(sentences(says.chatQnAAnswers, untried));
  // A gateway may pass on the chat route alone.
  const url = `${connection.deployment.address}/v1/chatqna`;
  const { status } = await visit(connection, url, z.unknown());
  if (status === methodNotAllowed) return passed(sentences(says.routeIsThere({ url }), untried));
  if (status >= 500) refuseDown(says.noChatQnA({ status }));
  return warning('no-direct-route', says.noSign({ url }), says.sendTest);
}
