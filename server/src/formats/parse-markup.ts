import { type Handler, Parser, type ParserOptions } from 'htmlparser2';

/** As in browsers. Generated pages leave thousands of tags open, and the parser's time for each tag grows with their number. */
const MOST_OPEN = 512;

class ShallowParser extends Parser {
  override onopentagend(endIndex: number): void {
    super.onopentagend(endIndex);
    // The innermost comes first, so the outermost are forgotten. Their text is still read.
    const { stack, foreignContext } = this as unknown as Record<string, unknown[]>;
    if (stack.length > MOST_OPEN) stack.length = MOST_OPEN;
    if (foreignContext.length > MOST_OPEN) foreignContext.length = MOST_OPEN;
  }
}

export function parseMarkup(markup: string, handler: Partial<Handler>, options?: ParserOptions): void {
  new ShallowParser(handler, options).end(markup);
}
