// What OPEA's orchestrator calls. The last line of a question tells the stand-ins what to do.
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

export const refusal = 'Violated policies: "abuse", so I can’t help. Don\'t ask again.';

const order = (kind: string, text = '') => `${kind}: ${JSON.stringify(text)}`;

/** Questions, by what comes of them. */
export const questions = {
  answeredWith: (text: string) => order('say', text),
  /** With a pause between tokens, as a real model has. */
  slowlyAnsweredWith: (text: string) => order('dictate', text),
  modelDiesAfter: (text: string) => order('die', text),
  modelHangsAfter: (text: string) => order('hang', text),
  modelFails: order('fail'),
  retrieverFails: order('lose'),
  retrieverHangs: order('search'),
  blocked: order('block'),
};

function orderIn(prompt: string) {
  const [, kind, text] = /(\w+): (".*")\n$/.exec(prompt);
  return { kind, text: JSON.parse(text) as string };
}

const reply = (response, body) =>
  response.setHeader('content-type', 'application/json').end(JSON.stringify(body));

async function generate(response, { kind, text }) {
  const send = (data) => new Promise((sent) => response.write(`data: ${data}\n\n`, sent));
  response.setHeader('content-type', 'text/event-stream');
  // Tokens cut across words and escapes, and an empty one opens the stream.
  for (const content of ['', ...text.match(/.{1,3}/gsu)]) {
    await send(JSON.stringify({ choices: [{ delta: { content } }] }));
    if (kind === 'dictate') await setTimeout(40);
  }
  // Between two tokens: Chromium drops what comes in the millisecond before an HTTP/2 reset.
  if (kind === 'die') await setTimeout(200).then(() => response.destroy());
  else if (kind !== 'hang') response.end('data: [DONE]\n\n');
}

export function pipelineStandIns() {
  /** The latest request to each. */
  const received = { guardrail: null, retriever: null, model: null };
  async function handle(request, response) {
    const service = request.url.slice(1);
    const body = (received[service] = await json(request));
    const { kind, text } = orderIn(body.text);
    switch (`${service} ${kind}`) {
      case 'guardrail block':
        return reply(response, { text: refusal, downstream_black_list: ['.*'] });
      case 'retriever search':
        return;
      case 'retriever lose':
      case 'model fail':
        return response.writeHead(500).end('Internal Server Error');
    }
    if (service !== 'model') return reply(response, { text: body.text });
    if (body.stream) return generate(response, { kind, text });
    reply(response, { choices: [{ message: { role: 'assistant', content: text } }] });
  }
  return { handle, received };
}
