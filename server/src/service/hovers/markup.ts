/** Writes a hover for an editor that shows Markdown, or one that does not. Either way, users' text stays text. */
export interface Markup {
  text(text: string): string;
  code(text: string): string;
}

export const MARKUPS = {
  markdown: { text: escaped, code: codeSpan },
  plaintext: { text: (text) => text, code: (text) => `“${text}”` },
} satisfies Record<string, Markup>;

export type MarkupKind = keyof typeof MARKUPS;

/** A line end would let the rest start a block of its own. */
const onOneLine = (text: string): string => text.replace(/[\r\n]+/g, ' ');

/** At the start of a line, a dash or a number would begin a list. A web or mail address would become a link. */
function escaped(text: string): string {
  return onOneLine(text)
    .replace(/[\\`*_[\]<>&~|#$]|:(?=\/\/)|(?<=www)\.|(?<=\w)@/gi, '\\$&')
    .replace(/^([-+=])|^(\d+)([.)])(?= |$)/, '$2\\$1$3');
}

function codeSpan(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 ? ' ' : '';
  return fence + padding + onOneLine(text) + padding + fence;
}
