/** Punctuation in an unquoted term that was probably meant as something else. */
import type { IToken } from 'chevrotain';
import { knownField } from '../../query/fields';
import { rangeOf, startsOperand } from '../grammar/roles';
import type { Line } from '../line';
import { asPlainWords, rewrite, shown } from '../problems';
import { Call, Word } from './tokens';

const JOINED_PROXIMITY = /(?:(?<=[\p{L}.])[/+]\d{1,3}|(?<=.)[/+]\d{0,3}[sp])$/iu;
const OPTIONAL_PLURAL = /(?<=\p{L}{2})\((?:s|es)\)(?=\W?$)/iu;
/** A closing slash, perhaps with the code of a subheading; not a unit, as in `cells/ml`. */
const OVID_HEADING =
  /(?<=\p{L})\/$|(?<=\p{L}{4})\/(?:ad|ae|bl|ci|co|dg|di|dt|du|ep|et|ge|mo|pa|pc|pp|px|ra|rh|ri|rt|su|th|tu|us)(?:,[a-z]{2})*,?$/u;
const MOST_HEADING_WORDS = 8;

/** What to warn of, what it is taken for, and what was probably meant. */
const DOUBTS: [pattern: RegExp, reading: string, meant: (found: string) => string][] = [
  [/(?<=[\p{L}\p{N}])&(?=$|[#$](?!\w+;))|(?<=\p{L}{3})&(?=\p{L}{3})(?!\w+;)/u, 'AND', () => ' & '],
  [/(?<=\p{L}{2})%/u, 'BUT NOT', () => ' % '],
  [/(?<=\p{L})\$\d?$/u, 'a wildcard', (found) => (found.length > 1 ? `*{${found[1]}}` : '!')],
  [/(?<=\p{L})#(?=\p{L})/u, 'a wildcard', () => '?'],
  [/[（）]/, 'a bracket', (found) => found.normalize('NFKC')],
  [/\|+|(?<=\p{L}{3})[,;](?=\p{L}{3})(?<!&\w{1,31};)/u, 'OR', () => ' OR '],
];

/** Checks `tokens[index]`, a term that is more than letters. */
export function checkPunctuation(tokens: IToken[], index: number, line: Line): void {
  const [token, next] = [tokens[index], tokens[index + 1]];
  const [text, range] = [token.image, rangeOf(token)];
  const joined = startsOperand(next) && JOINED_PROXIMITY.exec(text);
  if (joined) {
    const apart = `${text.slice(0, joined.index)} ${joined[0]}`;
    const message = `${shown(text)} has two readings. Write ${shown(apart)} for the connector, or put it in quotes for one term.`;
    line.error('joined-connector', range, message, rewrite(range, apart), asPlainWords(range, text));
  } else if (OPTIONAL_PLURAL.test(text)) {
    const plain = text.replace(OPTIONAL_PLURAL, '');
    line.error('optional-plural', range, `Write ${shown(plain)} alone: a word also finds its plural.`, rewrite(range, plain));
  } else if (OVID_HEADING.test(text)) reportHeading(tokens, index, line);
  else if (text.endsWith(',') && next?.tokenType === Call && text.slice(0, -1).split(',').every((name) => knownField(name))) {
    const list = { start: range.start, end: next.startOffset };
    line.error('spaced-fields', list, 'A list of fields has no spaces, as in `ti,ab(…)`.', rewrite(list, text));
  } else if (text.endsWith(',') && startsOperand(next)) {
    line.warn('joined-symbol', range, 'This comma is ignored, and the space after it means OR.', rewrite(range, text.slice(0, -1)));
  } else warnOfSymbol(token, line);
}

function warnOfSymbol(token: IToken, line: Line): void {
  for (const [pattern, reading, meant] of DOUBTS) {
    const symbol = pattern.exec(token.image)?.[0];
    if (!symbol) continue;
    const range = rangeOf(token);
    const message = `The ${shown(symbol[0])} in ${shown(token.image)} is read as punctuation, not as ${reading}.`;
    return line.warn('joined-symbol', range, message, rewrite(range, token.image.replace(pattern, meant).trimEnd()), asPlainWords(
      range, token.image,
    ));
  }
}

/** Ovid's `exp Lung Diseases/`. */
function reportHeading(tokens: IToken[], last: number, line: Line): void {
  let first = last;
  while (last - first < MOST_HEADING_WORDS && tokens[first - 1]?.tokenType === Word) first--;
  const range = rangeOf(tokens[first], tokens[last]);
  const written = line.source(range);
  const heading = `heading(="${written.replace(OVID_HEADING, '').replace(/^(?:exp\s+)?\*?/i, '')}")`;
  const message = `This \`/\` is another database's mark for a subject heading. Here it is ${shown(heading)}.`;
  line.error('foreign-syntax', range, message, rewrite(range, heading), asPlainWords(range, written));
}
