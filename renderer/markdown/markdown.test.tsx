// @vitest-environment happy-dom
import fc from 'fast-check';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { describe, expect, it } from 'vitest';
import { arbitraryText } from './fixtures/arbitrary-markdown';
import { Markdown } from './markdown';

/** Gives a function that shows one text after another in the same place, and gives that element. */
function mount() {
  const container = document.createElement('div');
  const root = createRoot(container);
  return (text, props = {}) => {
    flushSync(() => root.render(<Markdown text={text} streaming={false} {...props} />));
    return container.firstElementChild;
  };
}

const markup = (text, props) => mount()(text, props).outerHTML;

const asParagraph = (text) =>
  Object.assign(document.createElement('p'), { textContent: text }).outerHTML;

/** The markup without the wrappers and attributes that every answer has. */
const html = (text, props) =>
  markup(text, props).replace(
    /<\/?(span|div)[^>]*>| (dir|class|data-offset|data-digits)="[^"]*"/g,
    '',
  );

const markOn = (text, part, kind) => {
  const start = text.lastIndexOf(part);
  return { start, end: start + part.length, kind };
};

describe('formatting', () => {
  it.each([
    ['a **b** *c* ~~d~~ `e`', '<p>a <strong>b</strong> <em>c</em> <s>d</s> <code>e</code></p>'],
    ['one\ntwo  \nthree\\\nfour', '<p>one\ntwo\nthree\nfour</p>'],
    [
      'a<br>b <B class="x">c <i>d</i></B> m<sup>2</sup>',
      '<p>a\nb <strong>c <em>d</em></strong> m<sup>2</sup></p>',
    ],
    ['<ul><li>a</li><li>b <your name></li></ul>', '<p>a\nb &lt;your name&gt;\n</p>'],
    ['## Fees ##\nTitle\n===', '<h2>Fees</h2><h1>Title</h1>'],
    ['3. a\n\n4. b\n\nc', '<ol start="3"><li><p>a</p></li><li><p>b</p></li></ol><p>c</p>'],
    ['```js\na\n\nb\n```\n\nc', '<pre><small>js</small>a\n\nb</pre><p>c</p>'],
    ['> a\n\t> b >', '<blockquote><p>a\n&gt; b &gt;</p></blockquote>'],
    ['> ```\n> a\n>\n> b', '<blockquote><pre>a\n\nb</pre></blockquote>'],
    ['> a\n> b', '<blockquote><p>a\nb</p></blockquote>'],
    [
      '&copy; &#65; &amp;lt; &no; \\* `&copy;`',
      '<p>© A &amp;lt; &amp;no; * <code>&amp;copy;</code></p>',
    ],
    [
      '- [x] a',
      '<ul><li><input type="checkbox" checked="" disabled="" aria-label="Done"><p>a</p></li></ul>',
    ],
    [
      '|a|b|\n|-|-:|\n|1|2|3|',
      '<table><thead><tr><th>a</th><th data-align="right">b</th></tr></thead>' +
        '<tbody><tr><td>1</td><td data-align="right">2|3|</td></tr></tbody></table>',
    ],
  ])('draws %j', (text, expected) => {
    expect(html(text)).toBe(expected);
  });

  it('tells where each piece of text stands in the answer', () => {
    const pieces = [...markup('# a\r\n\r\nb **c** &lt;').matchAll(/data-offset="(\d+)">([^<]*)/g)];
    expect(pieces.map(([, offset, text]) => `${offset}:${text}`)).toEqual([
      '2:a',
      '7:b ',
      '11:c',
      '14: ',
      '15:&lt;',
    ]);
  });

  it('lets a list take its direction from its items', () => {
    expect(markup('- مرحبا').match(/<\w+ dir="auto"/g)).toEqual(['<ul dir="auto"']);
  });

  it('resolves a link that is defined later', () => {
    expect(html('[the Guide]\n\nmore\n\n[THE guide]: https://a.example/')).toContain(
      '<a href="https://a.example/" title="https://a.example/" target="_blank" rel="noreferrer">the Guide</a>',
    );
  });
});

describe('untrusted text', () => {
  it.each([
    '<script>alert(1)</script>',
    'a <img src=x onerror=alert(1)> <!-- b -->',
    '![logo](https://a.example/logo.png)',
    '[a](javascript:alert(1))',
    '[a](java&#115;cript:alert(1))',
    '[a](file:///guide.pdf) [b](/relative) <mailto:a@b.example>',
    '[](https://a.example/)',
    '[constructor] [__proto__]',
  ])('shows %j as text', (text) => {
    const expected = asParagraph(text);
    expect(html(text)).toBe(expected.replace('__proto__', '<strong>proto</strong>'));
  });

  it.each(['[[CONF:85]]', '|<-MSG->|', 'USER: hi', '{"usage":{"total_tokens":[5]}}'])(
    'shows every character of %j as it arrives',
    (leak) => {
      for (let length = 1; length <= leak.length; length++) {
        const text = `Done. ${leak.slice(0, length)}`;
        expect(html(text, { streaming: true })).toBe(asParagraph(text));
      }
    },
  );
});

describe('an open tail', () => {
  it.each([
    ['a **bold', '<p>a <strong>bold</strong></p>'],
    [
      '**a** and *b* or `c` then **d',
      '<p><strong>a</strong> and <em>b</em> or <code>c</code> then <strong>d</strong></p>',
    ],
    ['**a *b* c', '<p><strong>a <em>b</em> c</strong></p>'],
    ['a `code', '<p>a <code>code</code></p>'],
    ['```\na **b', '<pre>a **b</pre>'],
  ])('closes %j', (text, expected) => {
    expect(html(text, { streaming: true })).toBe(expected);
  });

  it('is left as written once the stream has ended', () => {
    expect(html('a **bold')).toBe('<p>a **bold</p>');
  });
});

describe('what the page loses', () => {
  const text = 'Dial *144*2#\nor **not**';
  const marks = [5, 9].map((start) => ({ start, end: start + 1, kind: 'lost' }));
  const drawn = (props) =>
    html(text, { marks, ...props })
      .replace(/<mark[^>]*>/g, '«')
      .replaceAll('</mark>', '»')
      .replace(/<\/?em>/g, '');

  it('is put back and marked', () => {
    expect(drawn()).toBe('<p>Dial «*»144«*»2#\nor <strong>not</strong></p>');
  });

  it('is marked in the text as it was sent, where nothing is formatting', () => {
    expect(drawn({ asSent: true })).toBe('<p>Dial «*»144«*»2#\nor **not**</p>');
  });
});

describe('marks', () => {
  it.each([
    ['300 and **300**', '300', '300 and <strong>«300»</strong>'],
    ['1. 1\r\n1. 1', '1', '<p>1</p></li><li><p>«1»</p>'],
    ['> ```\n> > a\n> ```', '> a', '<pre>«&gt; a»</pre>'],
    ['|a|a|\n|-|-|\n|a\\|a|a|', 'a', '<td>a|a</td><td>«a»</td>'],
    ['amp &amp; amp', '&amp;', 'amp «&amp;» amp'],
    ['[a](https://a.example/a) a', 'a', '</a> «a»'],
    ['a\n\n\nb', '\n\n\n', '<p>a«↵↵↵»</p>'],
    ['a **b** c', '**', '</strong>«**» c'],
  ])('in %j finds the last %j', (text, part, expected) => {
    const drawn = html(text, { marks: [markOn(text, part, 'added')] });
    expect(drawn.replace(/<ins[^>]*>/g, '«').replaceAll('</ins>', '»')).toContain(expected);
  });

  it('nests those that overlap, in any order', () => {
    const marks = [
      { start: 1, end: 3, kind: 'picked' },
      { start: 0, end: 2, kind: 'removed' },
    ];
    expect(html('abcd', { marks })).toBe(
      '<p><del data-kind="removed">a</del><mark data-kind="picked"><del data-kind="removed">b</del></mark>' +
        '<mark data-kind="picked">c</mark>d</p>',
    );
  });

  it('shows all of a leak that a table took for its own syntax', () => {
    const text = '|a|b|\n|-|-|\n|<-MSG->|';
    const drawn = html(text, { marks: [markOn(text, '|<-MSG->|', 'leak')] });
    const marked = [...drawn.matchAll(/<mark[^>]*>(.*?)<\/mark>/g)].map((match) => match[1]);
    expect(marked.join('')).toBe('|&lt;-MSG-&gt;|');
  });
});

describe('an answer that changes on screen', () => {
  const shapeOf = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data
      : {
          tag: node.tagName,
          attributes: Object.fromEntries(
            [...node.attributes].map(({ name, value }) => [name, value]),
          ),
          children: [...node.childNodes].map(shapeOf),
        };
  const paragraphs = 'A paragraph of some length, with **bold** words.\n\n'.repeat(100);

  it('is drawn as if at once, through growing, seeking, marking and replacing', () => {
    const offset = fc.nat(5000);
    const mark = fc.record({ start: offset, end: offset, kind: fc.constantFrom('added', 'leak') });
    const step = fc.record({
      side: fc.nat(1),
      length: fc.oneof(offset, fc.nat(200)),
      streaming: fc.boolean(),
      marks: fc.option(fc.array(mark, { maxLength: 2 }), { nil: undefined, freq: 2 }),
    });
    const long = arbitraryText.map((text) => text + paragraphs.slice(0, 3000) + text);
    const property = fc.property(long, long, fc.array(step, { maxLength: 6 }), (a, b, steps) => {
      const show = mount();
      for (const { side, length, ...props } of steps) {
        const text = [a, b][side].slice(0, length);
        expect(shapeOf(show(text, props))).toEqual(shapeOf(mount()(text, props)));
      }
    });
    fc.assert(property, { numRuns: 40 });
  });

  it('adds to the text that is there, so that a selection in it stays', () => {
    const show = mount();
    const words = show('The fee', { streaming: true }).querySelector('p').firstChild;
    expect(show('The fee is 300', { streaming: true }).querySelector('p').firstChild).toBe(words);
    expect(words.data).toBe('The fee is 300');
  });

  it('takes later text off the page when a replay goes back, and returns the same elements', () => {
    const show = mount();
    const last = [...show(paragraphs).querySelectorAll('p')].at(-1);
    expect(show(paragraphs.slice(0, 11)).textContent).toBe('A paragraph');
    expect([...show(paragraphs).querySelectorAll('p')].at(-1)).toBe(last);
  });

  it('lets the browser skip all but the end of a long answer', () => {
    const groups = [...mount()(paragraphs).children];
    expect(groups.map((group) => 'lines' in group.dataset)).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});
