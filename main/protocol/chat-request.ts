import {
  categoriesOf,
  messageSchema,
  overrideGroups,
  overridesSchema,
  promptOf,
} from '#contract/question';
import type { Message, Overrides, Question, Route } from '#contract/question';
import type { RecordedRequest } from '#contract/recording';
import { isList, isObject, isString, objectOf, parseJson } from './json-value';
import type { JsonObject } from './json-value';

export interface ChatRequestParts {
  address: string;
  route: Route;
  question: Question;
  serverSessionId: string;
  /** Asks for the passages that the model is given. Only the direct route passes that on. */
  withPassages?: boolean;
  /** 32 random hex digits. */
  traceId: string;
  /** 16 random hex digits. */
  spanId: string;
}

export interface Asked {
  question: Question;
  route: Route;
  traceId: string | null;
}

function overridesOf(group: object, overrides: Overrides) {
  const entries = Object.entries(overrides).filter(([name]) => name in group);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The servers read overrides flat; the published pages nest them. Sending both suits either. */
const directFields = (overrides: Overrides) => ({
  ...overrides,
  retriever_parameters: overridesOf(overrideGroups.retriever, overrides),
  reranker_parameters: overridesOf(overrideGroups.reranker, overrides),
});

function pathOf(route: Route, stream: boolean): string {
  if (route === 'direct') return '/v1/chatqna';
  return stream ? '/api/queries/stream' : '/api/queries';
}

/** A deployment under a longer path of the same host is another one. */
export const wasSentTo = (request: RecordedRequest | null, address: string | null) =>
  Boolean(address) && ['api', 'v1'].some((root) => request?.url.startsWith(`${address}/${root}/`));

export function buildChatRequest(parts: ChatRequestParts): RecordedRequest {
  const { route, question } = parts;
  const { category, serviceLabels, stream } = question;
  const prompt = promptOf(question);
  const body = {
    messages: [...question.history, { role: 'user', content: prompt }],
    ...(prompt !== question.text && { userQuestion: question.text }),
    context: {
      // Older releases read only the singular, newer ones only the plural.
      ...(category && { categoryLabel: category, categoryLabels: categoriesOf(question) }),
      ...(serviceLabels.length > 0 && { serviceLabels }),
      language: question.language?.toUpperCase(),
    },
    ...(route === 'backend'
      ? { sessionId: parts.serverSessionId }
      : {
          stream,
          ...(parts.withPassages && { include_contexts: true }),
          ...directFields(overridesSchema.parse(question.overrides)),
        }),
  };
  return {
    url: parts.address + pathOf(route, stream),
    headers: {
      'content-type': 'application/json',
      accept: stream ? 'text/event-stream' : 'application/json',
      traceparent: `00-${parts.traceId}-${parts.spanId}-01`,
    },
    body: JSON.stringify(body),
  };
}

export const asksForPassages = ({ body }: RecordedRequest) =>
  objectOf(parseJson(body)).include_contexts === true;

const strings = (value: unknown) => (isList(value) ? value : [value]).filter(isString);

const firstFilled = (...values: unknown[]) => values.flatMap(strings).find((text) => text !== '');

function readMessage(sent: unknown): Message[] {
  const { role, content } = objectOf(sent);
  const parts = isList(content) ? content.map((part) => objectOf(part).text) : content;
  const message = messageSchema.safeParse({
    role: isString(role) ? role.toLowerCase() : role,
    content: strings(parts).join('\n'),
  });
  return message.success ? [message.data] : [];
}

function readConversation(
  body: JsonObject,
): Pick<Question, 'text' | 'hiddenPrompt' | 'history'> | null {
  const messages = isList(body.messages) ? body.messages.flatMap(readMessage) : [];
  const last = messages.findLastIndex((message) => message.role === 'user');
  const plain = isString(body.messages) ? body.messages : undefined;
  const prompt = firstFilled(messages[last]?.content, plain, body.text);
  const text = firstFilled(body.userQuestion, prompt);
  if (text === undefined) return null;
  return {
    text,
    ...(prompt && prompt !== text && { hiddenPrompt: { text: prompt, shownAs: text } }),
    history: last < 0 ? messages : messages.slice(0, last),
  };
}

/** Keeps each valid override; the flat spelling wins, as it does on the servers. */
function readOverrides(body: JsonObject): Overrides {
  const sent = {
    ...objectOf(body.retriever_parameters),
    ...objectOf(body.reranker_parameters),
    ...body,
  };
  const valid = Object.entries(overridesSchema.shape).flatMap(([name, schema]) => {
    const value = typeof sent[name] === 'boolean' ? String(sent[name]) : sent[name];
    return value !== undefined && schema.safeParse(value).success ? [[name, value] as const] : [];
  });
  return Object.fromEntries(valid);
}

const chatPath = /\/(api\/queries(?:\/stream)?|v1\/(?:chatqna|faqgen))\/?(?:[?#]|$)/;

export const isChatAddress = (url: string) => chatPath.test(url);

function readRoute(url: string, body: JsonObject): { route: Route; stream: boolean } | null {
  const path = chatPath.exec(url)?.[1];
  if (path?.startsWith('api')) return { route: 'backend', stream: path.endsWith('stream') };
  // A gateway may publish ChatQnA under any path, but `text` alone is too common a key to go by.
  if (!path && body.messages === undefined) return null;
  return { route: 'direct', stream: body.stream !== false };
}

/** Reads any GENIE.AI or OPEA chat request, whoever sent it. Null where it is none. */
export function readChatRequest(request: RecordedRequest): Asked | null {
  const body = parseJson(request.body);
  if (!isObject(body)) return null;
  const target = readRoute(request.url, body);
  const conversation = readConversation(body);
  if (!target || !conversation) return null;

  const context = objectOf(body.context);
  const language = firstFilled(context.language, body.language)?.toUpperCase() ?? 'AUTO';
  const categories = [
    ...new Set([context.categoryLabel, context.categoryLabels].flatMap(strings)),
  ].filter(Boolean);
  const traceparent = /^[\da-f]{2}-([\da-f]{32})-/i.exec(request.headers.traceparent ?? '');
  return {
    route: target.route,
    traceId: traceparent?.[1]?.toLowerCase() ?? null,
    question: {
      ...conversation,
      language: language === 'AUTO' ? null : language,
      category: categories[0] ?? null,
      ...(categories.length > 1 && { allCategories: categories }),
      serviceLabels: strings(context.serviceLabels),
      stream: target.stream,
      overrides: readOverrides(body),
    },
  };
}
