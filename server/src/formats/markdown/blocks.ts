import MarkdownIt, { type Env, type Token } from 'markdown-it';
import type { Extent, Layout, Link } from '../../text/document';
import { movePastMarks } from '../../text/layout/starts';
import { htmlToText } from '../office/html-text';
import { LINE_END } from '../source';
import { findInlineMarkup } from './inline-markup';

const parser = new MarkdownIt({ html: true });
parser.core.ruler.enableOnly(['normalize', 'block']);
const inlineParser = new MarkdownIt({ html: true });

/** The blocks that hold text, each with the signs that it has besides inline markup. */
const BLOCK_SIGNS: Record<string, RegExp | undefined> = {
  paragraph_open: /^(?:[ \t]*(?:>|[-+*](?=[ \t])(?: \[[ xX]\])?)){1,20}|\\$/gm,
  heading_open: /^[ \t>]*(?:#+|[=-]+[ \t]*$)|(?<=[ \t])#+[ \t]*$/gm,
  tr_open: /^[ \t]*>|(?<!\\)\|/g,
  html_block: /^[ \t]*>/gm,
  fence: /^[ \t>]*(?:`{3,}|~{3,}).*/gm,
  code_block: /^(?:> ?)+/gm,
};

export interface MarkdownBlocks {
  layout: Layout;
  /** The first level-1 heading. */
  heading?: Extent;
  /** With their addresses as they are written. */
  links: Link[];
}

export function readBlocks(text: string): MarkdownBlocks {
  const lineStarts = [0, ...Array.from(text.matchAll(LINE_END), (end) => end.index + end[0].length)];
  const environment: { references?: Record<string, never> } = {};
  const isReference = (label: string): boolean =>
    label.length < 1000 && Object.hasOwn(environment.references ?? {}, parser.utils.normalizeReference(label));
  const paragraphStarts: number[] = [];
  const markup: Extent[] = [];
  let heading: Extent | undefined;
  let covered = 0;

  // Between blocks lie rules, table borders and link definitions.
  const skipTo = (start: number): void => {
    const between = text.slice(covered, start);
    if (between.trim()) markup.push([start - between.trimStart().length, covered + between.trimEnd().length]);
  };

  const tokens = parser.parse(text, environment);
  for (const { type, tag, map } of tokens) {
    const signs = BLOCK_SIGNS[type];
    if (!signs || !map) continue;
    const [start, end] = map.map((line) => lineStarts[line] ?? text.length);
    const block = text.slice(start, end);
    skipTo(start);
    covered = end;
    paragraphStarts.push(start);
    if (tag === 'h1') heading ??= [start, start + block.trimEnd().length];
    for (const sign of block.matchAll(signs)) markup.push([start + sign.index, start + sign.index + sign[0].length]);
    if (tag !== 'code') for (const [from, to] of findInlineMarkup(block, isReference)) markup.push([start + from, start + to]);
  }
  skipTo(text.length);
  const asides = merged(markup);
  return {
    layout: { paragraphStarts: movePastMarks(paragraphStarts, asides), asides },
    heading,
    links: tokens.flatMap((token) => linksIn(token, environment)),
  };
}

/** Only a block that may have a link is read further, and as HTML, since it may have both kinds. */
function linksIn({ type, content }: Token, environment: Env): Link[] {
  if ((type !== 'inline' && type !== 'html_block') || !/\[|<a\s/i.test(content)) return [];
  return htmlToText(type === 'inline' ? inlineParser.renderInline(content, environment) : content).links;
}

function merged(extents: Extent[]): Extent[] {
  const disjoint: Extent[] = [];
  for (const extent of extents.sort(([a], [b]) => a - b)) {
    const last = disjoint.at(-1);
    if (last && extent[0] <= last[1]) last[1] = Math.max(last[1], extent[1]);
    else disjoint.push(extent);
  }
  return disjoint;
}
