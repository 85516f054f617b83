import { expect, test } from 'vitest';
import { html, htmlPage } from './html';

test('values stay text, in elements and attributes, and nested templates stay markup', () => {
  const hostile = `"'><script>&`;
  const items = [hostile, 0].map((value) => html`<b title="${value}">${value}</b>`);
  const escaped = '&quot;&apos;&gt;&lt;script&gt;&amp;';
  expect(html`${items}${false}${null}`.markup).toBe(
    `<b title="${escaped}">${escaped}</b><b title="0">0</b>`,
  );
});

test('a page allows no script and no fetch, and its title stays text', () => {
  const page = htmlPage({ title: '</title><script>', body: '<img src=x>' });
  expect(page).toContain(`content="default-src 'none';`);
  expect(page).not.toMatch(/<script|<img/);
});
