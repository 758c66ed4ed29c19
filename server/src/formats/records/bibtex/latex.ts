import { latex2unicode } from 'unicode2latex';

const SYMBOLS = latex2unicode as Record<string, string | { text?: string; math?: string } | undefined>;
const ACCENTS: Record<string, string> = {
  '`': '\u0300', "'": '\u0301', '^': '\u0302', '~': '\u0303', '=': '\u0304', u: '\u0306', '.': '\u0307', '"': '\u0308',
  r: '\u030a', H: '\u030b', v: '\u030c', d: '\u0323', c: '\u0327', k: '\u0328',
};
const ACCENTED = /\\([`'^~=."]|[urHvdck](?![a-zA-Z]))\s*(?:\{\\?([a-zA-Z])\}|\\([ij])\b ?|([a-zA-Z]))/g;
const COMMAND_OR_SIGN = /\\([a-zA-Z]+) ?|\\(.)|[_^](?=\{)|[{}~]/g;
/** Commands that only style what follows. */
const STYLE =
  /^(?:text(?:it|bf|sc|tt|rm|sf|sl|up|normal|su(?:b|per)script)?|math[a-z]{2,4}|emph|em|it|bf|sc|rm|tt|sl|url|mbox|ensuremath|relax|protect|underline|enquote)$/;

/** The words of a LaTeX value. An unknown command stays as a word, since it often is one. */
export function fromLatex(latex: string): string {
  const text = latex.replace(/\s{2,}|[^\S ]/g, ' ').trim();
  if (!/[\\{}~]/.test(text)) return text;
  return text
    .replace(/\$([_^\\{][^$]{0,60})\$/g, (_, formula: string) => formula.replace(/[_^]/g, ''))
    .replace(ACCENTED, (_, accent: string, braced?: string, dotless?: string, bare?: string) =>
      `${braced ?? dotless ?? bare}${ACCENTS[accent]}`.normalize())
    .replace(COMMAND_OR_SIGN, (written: string, command?: string, escaped?: string) => {
      if (command) return STYLE.test(command) ? '' : symbolFor(command, written.endsWith(' ') ? ' ' : '');
      if (escaped) return '-/'.includes(escaped) ? '' : '\\,;'.includes(escaped) ? ' ' : escaped;
      return written === '~' ? ' ' : '';
    });
}

function symbolFor(command: string, space: string): string {
  const entry = SYMBOLS[`\\${command}`] ?? SYMBOLS[`\\${command}{}`];
  const symbol = typeof entry === 'string' ? entry : (entry?.text ?? entry?.math);
  if (symbol === undefined) return ` ${command} `;
  // The space after a letter such as \ss only ends the command.
  return /^\p{Script=Latin}$/u.test(symbol) ? symbol : symbol + space;
}
