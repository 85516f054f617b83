import type { Attributes } from './tree';

/** An element as it should be. It holds either text or elements, and never markup. */
export interface Drawn {
  tag: string;
  attributes: Attributes;
  content: string | Drawn[];
}

function patchAttributes(element: Element, before: Attributes, after: Attributes): void {
  for (const name in before) if (!(name in after)) element.removeAttribute(name);
  for (const name in after) {
    const value = after[name];
    if (value === before[name]) continue;
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : String(value));
  }
}

function patchText(element: Element, before: Drawn['content'], after: string): void {
  const text = element.firstChild;
  if (typeof before !== 'string' || !(text instanceof Text) || !after.startsWith(before)) {
    element.textContent = after;
  } else if (after.length > before.length) {
    // A selection in the text survives this, and the browser shapes only the new words.
    text.appendData(after.slice(before.length));
  }
}

function patchElement(element: Element, before: Omit<Drawn, 'tag'>, after: Drawn): Element {
  patchAttributes(element, before.attributes, after.attributes);
  if (typeof after.content === 'string') {
    patchText(element, before.content, after.content);
  } else if (typeof before.content === 'string') {
    element.replaceChildren(...after.content.map(createElement));
  } else {
    patchChildren(element, before.content, after.content);
  }
  return element;
}

const blank = { attributes: {}, content: [] };

const createElement = (drawn: Drawn) =>
  patchElement(document.createElement(drawn.tag), blank, drawn);

/** Makes children that show `before` show `after`. One that is the same object in both is passed over. */
export function patchChildren(parent: Element, before: Drawn[], after: Drawn[]): void {
  after.forEach((drawn, index) => {
    const old = before[index];
    if (old === drawn) return;
    const element = old && parent.children[index];
    if (!element) parent.append(createElement(drawn));
    else if (old.tag === drawn.tag) patchElement(element, old, drawn);
    else element.replaceWith(createElement(drawn));
  });
  for (let count = before.length; count > after.length; count--) parent.lastChild?.remove();
}
