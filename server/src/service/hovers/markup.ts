/** Writes a hover for an editor that shows Markdown, or one that does not. Either way, users' text stays text. */
export interface Markup {
  text(text: string): string;
  code(text: string): string;
}

/** What makes a link of a web or mail address. */
const ADDRESS_SIGN = /:(?=\/\/)|(?<=www)\.|(?<=\w)@/gi;

export const MARKUPS = {
  markdown: { text: (text) => escaped(text).replace(ADDRESS_SIGN, '\\$&'), code: codeSpan },
  plaintext: { text: (text) => text, code: (text) => `“${text}”` },
} satisfies Record<string, Markup>;

export type MarkupKind = keyof typeof MARKUPS;

/** A line end would let the rest start a block of its own. */
const onOneLine = (text: string): string => text.replace(/[\r\n]+/g, ' ');

/** At the start of a line, a dash or a number would begin a list. */
export function escaped(text: string): string {
  return onOneLine(text)
    .replace(/[\\`*_[\]<>&~|#$]/g, '\\$&')
    .replace(/^([-+=])|^(\d+)([.)])(?= |$)/, '$2\\$1$3');
}

export function codeSpan(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 ? ' ' : '';
  return fence + padding + onOneLine(text) + padding + fence;
}
