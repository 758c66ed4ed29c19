/** What a negotiator should know of a term that is well formed. */
import type { TermLine } from '../../protocol/reporting';
import { DIALECTS } from '../../syntax/dialects';
import type { Statement } from '../../syntax/statement';
import { Evidence } from '../lint/evidence';
import { isLinted } from '../lint/text-rules';
import { keyOf } from '../query-key';
import { lineOf } from '../rewriting/places';
import { withPlainQuotes } from '../wording';
import type { Subject } from './subject';

/** Each costs several searches of the dictionary. */
const MOST_RESPELLED = 30;

/** Where a space makes a phrase, everyday writing passes for a search. They are tried on what is outside quotes. */
const PLAIN_ENGLISH: [RegExp, string][] = [
  [/^not\s/i, '“NOT” is a connector, so this finds the documents that lack what follows. For the phrase, put it in quotes.'],
  [/^[\p{L}, -]+ and [\p{L} -]+$/u, '“and” is a connector, so its two sides may be far apart. For the phrase, put it in quotes.'],
  [
    /[\p{L}*][,;]\s+(?!(?:inc|llc|llp|ltd|jr)\b)\p{L}/iu,
    'A comma or semicolon is no connector, so this is one phrase. Put OR between alternatives.',
  ],
  [/\S\s+(?:near|within|adj)\s+\S/i, '“near”, “within” and “adj” are searched as words of a phrase. For a distance, write w/5.'],
  [/[$€£§¶]\s?\d|\d\s?%/, 'Signs such as $, % and § are not searched, so the number is found without its sign too.'],
];

/** `lines` are the figures of the subject's statements. */
export async function addRemarks(subject: Subject, lines: TermLine[]): Promise<void> {
  const firsts = new Map<string, number>();
  let respelled = 0;
  for (const [index, statement] of subject.strategy.statements.entries()) {
    const { hits, caveats } = lines[index];
    if (hits === null) continue;
    caveats.push(...misreadingsOf(statement));
    if (hits === 0 && caveats.length === 0 && isLinted(statement) && respelled++ < MOST_RESPELLED) {
      caveats.push(...(await misspellingsIn(statement, subject)));
    }
    const first = firsts.get(keyOf(statement.tree));
    if (first === undefined) firsts.set(keyOf(statement.tree), statement.number);
    else caveats.push(`This is the same search as term ${first}, so neither has unique hits.`);
  }
}

function misreadingsOf({ dialect, text }: Statement): string[] {
  if (DIALECTS.get(dialect)?.table?.space !== 'phrase') return [];
  const unquoted = text.replace(/["“][^"“”]*["”]/g, '""');
  return PLAIN_ENGLISH.filter(([pattern]) => pattern.test(unquoted)).map(([, remark]) => remark);
}

async function misspellingsIn(statement: Statement, { strategy, backend, signal }: Subject): Promise<string[]> {
  const { absentTerms } = await import('../lint/rules/absent-terms');
  const evidence = await new Evidence(backend, await backend.count([]), signal ?? new AbortController().signal).forLine(statement);
  const messages: string[] = [];
  for await (const { severity, message } of absentTerms(lineOf(strategy, statement), evidence)) {
    if (severity === 'warning') messages.push(withPlainQuotes(message));
  }
  return messages;
}
