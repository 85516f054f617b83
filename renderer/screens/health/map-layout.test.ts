import { expect, it } from 'vitest';
import { layOut, linksBetween, nodeSize } from './map-layout';

const services = Object.entries({
  gateway: ['router', 'sign-in'],
  router: ['backend'],
  backend: ['chat', 'database', 'sign-in'],
  'sign-in': [],
  chat: ['retriever', 'backend', 'sign-in'],
  retriever: ['database'],
  database: [],
  added: [],
}).map(([name, needs]) => ({ name, needs }));
const shown = services.map(({ name }) => name).filter((name) => name !== 'router');

it('draws the way of a question, with no link back and no short cut', () => {
  expect(linksBetween(services, shown).map((link) => link.join(' > '))).toEqual([
    'gateway > backend',
    'gateway > sign-in',
    'backend > chat',
    'chat > retriever',
    'retriever > database',
  ]);
});

it('lets no two boxes overlap', () => {
  const corners = [...layOut(shown, linksBetween(services, shown)).corners.values()];
  const overlap = (a, b) =>
    a !== b &&
    Math.abs(a.left - b.left) < nodeSize.width &&
    Math.abs(a.top - b.top) < nodeSize.height;
  expect(corners.filter((a) => corners.some((b) => overlap(a, b)))).toEqual([]);
});
