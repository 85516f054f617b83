import { once } from 'node:events';
import { createServer } from 'node:http';
import { presetDeployment } from '../fixtures/preset-deployment.ts';

export type Write = (text: string) => void;

const source = { document_id: 'f-1', document_name: 'Guide.pdf', score: 0.9 };

/** The current deployment of a data folder. `answer` writes a frame at a time; the rest is added. */
export async function serveAnswers(
  dataFolder: string,
  answer: (write: Write, number: number) => Promise<void>,
) {
  let answers = 0;
  const server = createServer({ noDelay: true }, async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(404).end();
    const send = (payload: object) => response.write(`data: ${JSON.stringify(payload)}\n\n`);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    await answer((content) => send({ type: 'chunk', content }), answers++);
    send({
      type: 'metadata',
      source_documents: [source],
      confidence_score: 0.9,
      is_grounded: true,
    });
    send({ type: 'done' });
    response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}`;
  presetDeployment(dataFolder, address);
  return { address, [Symbol.dispose]: () => server.close().closeAllConnections() };
}
