import { expect, test } from 'vitest';
import { fetchCategories } from './categories';

const listed = (reply, product = 'genie') =>
  fetchCategories({
    deployment: { id: 'production', product },
    getJson: async (_path, schema) => schema.parse(reply),
  });

test('a name with no translation costs only its own entry', async () => {
  const reply = [
    { catKey: '1', catCode: null, name: 'Identity', children: ['National ID', null] },
    { catKey: '2', name: null, children: ['Lost'] },
    { catKey: '3', name: 'Tax', children: [{ _key: '9', name: null }] },
  ];
  expect(await listed(reply)).toEqual([
    { name: 'Identity', services: ['National ID'] },
    { name: 'Tax', services: [] },
  ]);
});

test('the English label is the one that retrieval filters on', async () => {
  const children = [{ name: 'Carte d’identité', nameEN: 'National ID' }];
  expect(await listed({ data: [{ name: 'Identité', nameEN: 'Identity', children }] })).toEqual([
    { name: 'Identity', services: ['National ID'] },
  ]);
});

test('categories that share a name are offered once, with the services of both', async () => {
  const reply = [
    { name: 'Land', children: ['Deeds'] },
    { name: 'Land', children: ['Deeds', 'Rates'] },
  ];
  expect(await listed(reply)).toEqual([{ name: 'Land', services: ['Deeds', 'Rates'] }]);
});

test('stock OPEA has none', async () => {
  expect(await listed([{ name: 'Identity' }], 'opea')).toEqual([]);
});
