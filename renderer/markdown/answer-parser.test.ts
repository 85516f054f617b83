import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AnswerParser } from './answer-parser';
import { arbitraryMarkdown, arbitraryText } from './fixtures/arbitrary-markdown';
import { SECTION_CHARS } from './sections';

const parseOnce = (text, streaming = false) => new AnswerParser().parse(text, streaming);
const flatten = (nodes) => nodes.flatMap((node) => [node, ...flatten(node.children ?? [])]);
const nodesOf = (parts) => flatten(parts.flatMap((part) => part.nodes));
const runsOf = (parts) => nodesOf(parts).filter((node) => !node.tag);
const tagsOf = (parts) => nodesOf(parts).flatMap((node) => node.tag ?? []);
const shown = (parts) =>
  runsOf(parts)
    .map((run) => (run.isSyntax ? '' : run.text))
    .join('');

function expectSameAfterSeeking(texts, moves) {
  const parser = new AnswerParser();
  for (const text of texts) {
    for (const move of moves) {
      const soFar = text.slice(0, move % (text.length + 1));
      expect(parser.parse(soFar, true)).toEqual(parseOnce(soFar, true));
    }
    expect(parser.parse(text, false)).toEqual(parseOnce(text));
  }
}

describe('however an answer arrives', () => {
  const moves = fc.array(fc.nat(), { maxLength: 8 });

  it('is parsed as if at once, through growing, seeking and replacing', () => {
    const texts = fc.array(arbitraryText, { minLength: 1, maxLength: 2 });
    fc.assert(fc.property(texts, moves, expectSameAfterSeeking), { numRuns: 300 });
  });

  it('is parsed as if at once, a character at a time', () => {
    const property = fc.property(arbitraryText, (text) =>
      expectSameAfterSeeking([text], [...Array(text.length).keys()]),
    );
    fc.assert(property, { numRuns: 30 });
  });

  it('is parsed as if at once, with blocks longer than a section', () => {
    const filler = fc.constantFrom('word ', 'a line of text\n', `- ${'item '.repeat(40)}\n`);
    const long = fc
      .tuple(arbitraryMarkdown, filler, arbitraryMarkdown)
      .map(([before, unit, after]) => [before + unit.repeat(SECTION_CHARS / unit.length) + after]);
    const nearLimit = fc.array(fc.integer({ min: SECTION_CHARS - 50, max: SECTION_CHARS + 150 }));
    fc.assert(fc.property(long, nearLimit, expectSameAfterSeeking), { numRuns: 15 });
  });

  it('is parsed as if at once, where a block ends just before a section would', () => {
    const text = `${'a'.repeat(SECTION_CHARS - 100)}\n\n${'b'.repeat(200)}`;
    expectSameAfterSeeking([text], [SECTION_CHARS - 50]);
  });

  it('keeps finished parts while it grows and while a replay seeks', () => {
    const text = 'A paragraph of some length.\n\n'.repeat(20);
    const parser = new AnswerParser();
    const [first] = parser.parse(text.slice(0, 40), true);
    const whole = parser.parse(text, true);
    expect(whole[0]).toBe(first);
    parser.parse(text.slice(0, 5), true);
    parser.parse(text, true).forEach((part, index) => expect(part).toBe(whole[index]));
  });

  it('redraws only the parts that mention a late definition', () => {
    const text = 'See [a].\n\nSee [b].\n\n[a]: https://a.example/';
    const parser = new AnswerParser();
    const before = parser.parse(text.slice(0, 22), true);
    const after = parser.parse(text, true);
    expect(tagsOf([after[0]])).toEqual(['p', 'a']);
    expect(after[1]).toBe(before[1]);
  });
});

describe('source offsets', () => {
  it('cover the answer in order, and point at the characters shown', () => {
    const property = fc.property(arbitraryText, fc.boolean(), (text, streaming) => {
      let position = 0;
      for (const run of runsOf(parseOnce(text, streaming))) {
        expect(run.start).toBe(position);
        position = run.end;
        const written = text.slice(run.start, run.end);
        if (written !== '&amp;')
          expect(run.text.replace(/\s/g, '')).toBe(written.replace(/\s/g, ''));
      }
      expect(position).toBe(text.length);
    });
    fc.assert(property, { numRuns: 1000 });
  });

  it('hide no word but a link’s address', () => {
    const words = (text) => text.match(/\p{Script=Han}/gu) ?? [];
    const withoutAddresses = arbitraryMarkdown.map((text) => text.replaceAll('](', ']'));
    const property = fc.property(withoutAddresses, fc.boolean(), (text, streaming) => {
      expect(words(shown(parseOnce(text, streaming)))).toEqual(words(text));
    });
    fc.assert(property, { numRuns: 1000 });
  });
});

describe('costly answers', () => {
  it('formats 64 levels of nesting, and no more', () => {
    expect(tagsOf(parseOnce(`${'>'.repeat(64)} a`))).toHaveLength(65);
    expect(tagsOf(parseOnce(`${'>'.repeat(65)} a`))).toEqual(['p']);
  });

  it.each([
    ['quotes', '>'.repeat(10_000)],
    ['brackets', '['.repeat(10_000)],
    ['emphasis', `${'*a '.repeat(2_000)}b${' a*'.repeat(2_000)}`],
    ['nested lists', `${'- '.repeat(5_000)}a`],
    ['padded cells', `${'|a'.repeat(2_000)}\n${'|-'.repeat(2_000)}\n${'b\n'.repeat(2_000)}`],
    ['one paragraph', 'word '.repeat(1_000_000)],
    ['one word of emoji', `a${'😀'.repeat(100_000)}`],
    ['one code block', `\`\`\`\n${'code\n\n'.repeat(100_000)}`],
  ])('shows %s whole, as plain text', (_name, text) => {
    const parts = parseOnce(text, true);
    expect(shown(parts) === text).toBe(true);
    expect(tagsOf(parts)).toHaveLength(parts.length);
    expect(runsOf(parts).every((run) => run.text.isWellFormed())).toBe(true);
  });

  it('formats again after an overlong code block', () => {
    const parts = parseOnce(`\`\`\`\n${'code\n\n'.repeat(10_000)}\`\`\`\n\n# After`);
    expect([...new Set(tagsOf(parts))]).toEqual(['pre', 'h1']);
  });

  it('keeps a long list a list', () => {
    const tags = tagsOf(parseOnce('- an item with **some** words in it\n'.repeat(1_000)));
    expect(tags.filter((tag) => tag === 'li')).toHaveLength(1_000);
  });

  it('bounds the elements of an answer with a million blocks', () => {
    expect(parseOnce('a\n\n'.repeat(1_000_000)).length).toBeLessThan(5_000);
  });
});
