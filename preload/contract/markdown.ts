// How the citizen's page reads an answer: `marked` with its defaults. The window draws by this,
// and the analysis looks for what it loses.
import { getDefaults, Lexer, type Links, type Token, type TokensList } from 'marked';
import { limits } from './limits';

/** Characters that one section's lexing may pass over, counting each level of nesting again. */
const MAX_WORK = 200_000;
/** Tables pad short rows, so a small source can hold millions of empty cells. */
const WORK_PER_LEAF = 40;

class BoundedLexer extends Lexer {
  #depth = 0;
  #work = 0;

  override blockTokens(source: string, tokens?: Token[], clipped?: boolean): Token[];
  override blockTokens(source: string, tokens?: TokensList, clipped?: boolean): TokensList;
  override blockTokens(source: string, tokens?: Token[], clipped?: boolean): Token[] {
    return this.#descend(source.length, () => super.blockTokens(source, tokens, clipped));
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    // Each opening delimiter may search all the rest for its partner.
    const delimiters = source.match(/[*_~`[<]/g)?.length ?? 0;
    const work = source.length * (1 + delimiters / 50);
    return this.#descend(work, () => super.inlineTokens(source, tokens));
  }

  override inline(source: string, tokens?: Token[]): Token[] {
    this.#spend(WORK_PER_LEAF);
    return super.inline(source, tokens);
  }

  #spend(work: number): void {
    this.#work += work;
    if (this.#work > MAX_WORK) throw new RangeError('Too costly to lex');
  }

  #descend(work: number, lex: () => Token[]): Token[] {
    this.#spend(work);
    if (this.#depth > limits.nestingDepth) throw new RangeError('Nested too deeply');
    this.#depth++;
    const tokens = lex();
    this.#depth--;
    return tokens;
  }
}

/** Null where the source nests too deeply, would take too long, or defeats the lexer. */
export function lex(source: string, links: Links = {}): TokensList | null {
  const lexer = new BoundedLexer(getDefaults());
  Object.assign(lexer.tokens.links, links);
  try {
    return lexer.lex(source);
  } catch {
    return null;
  }
}

/** The inside of one block; null as for `lex`. The tokens' `raw` texts add up to the source. */
export function lexInline(source: string): Token[] | null {
  try {
    return new BoundedLexer(getDefaults()).inlineTokens(source);
  } catch {
    return null;
  }
}

const layoutTag =
  /^<\/?(?:[biups]|strong|em|del|ins|su[bp]|small|mark|code|pre|[bh]r|div|span|font|center|[uo]l|li|table|t(?:head|body|[rdh])|h[1-6]|blockquote|details|summary)(?:\s+[\w-]+=[^>]*)?\s*\/?>$/i;

/** Whether this is an HTML tag that a model writes to shape its text, and the page obeys. */
export const isLayoutTag = (tag: string) => layoutTag.test(tag);
