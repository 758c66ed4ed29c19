/** How other databases name a field before or after a term, and what to write here. */
import { knownField } from '../../query/fields';
import type { Query, Range } from '../../query/model';
import type { Line } from '../line';
import { asPlainWords, rewrite, shown } from '../problems';

const FOREIGN_NAMES: Record<string, string> = {
  'ti,ab': 'tiab title/abstract title-abs',
  'ti,ab,kw': 'tw ts title-abs-key',
  'ti,ab,kw,mh': 'mp',
  all: 'all af allfields',
  heading: 'mesh meshterms majr sh de exp hw mj mh:noexp mesh:noexp',
  keyword: 'kf ot ak',
  abstract: 'abs',
  source: 'jn ta journal',
  type: 'publicationtype dt',
  language: 'lg lang',
  date: 'dp py yr year pubyear pdat',
};
const BY_FOREIGN_NAME = new Map(Object.entries(FOREIGN_NAMES).flatMap(([here, names]) =>
  names.split(' ').map((name) => [name, here] as const)));

const COMMON_CODE = '(?:ti|ab|tw|mp|kw|kf|TI|AB|TW|MP)';
const OVID_CODE = `(?:${COMMON_CODE}|sh|pt|au|af|fs|hw|ot|nm|jn|lg|yr|rn|clm|CLM|PD|PN|AS)`;
const MORE_CODES = '(?:, ?[a-zA-Z]{2}){0,20}';

/** Ovid's `.ti,ab.`, Embase's `:ti,ab` and `/exp`, and PubMed's `[tiab]`; not `E.D.La.` or `benzo[a]pyrene`. */
export const FIELD_SUFFIX = new RegExp(
  `(?:\\.${OVID_CODE}${MORE_CODES}\\.|[.:]${COMMON_CODE}(?:,[a-zA-Z]{2}){0,20}|/(?:exp|de|mj)|\\[(?:[a-zA-Z][^\\[\\]]{1,60}|\\S{1,30} TO \\S{1,30})\\])(?![^\\s)^])`,
  'y',
);

const FIELD_PREFIX = /(\p{L}[\p{L}\p{N}_.]{0,60})(?::(?!\/\/)|\s*(?:[<>]=?|=))(\s*)/uy;

/** `title:`, `TI=` or `language = `; not `p=0.05`, `Note: this` or a web address. */
export function fieldPrefixAt(text: string, offset: number): RegExpExecArray | null {
  FIELD_PREFIX.lastIndex = offset;
  const found = FIELD_PREFIX.exec(text);
  if (!found || fieldsFor(found[1])) return found;
  if (found[0].includes(':')) {
    FIELD_SUFFIX.lastIndex = offset + found[1].length;
    return found[1].length > 1 && /[^\s)]/.test(text[offset + found[1].length + 1] ?? ' ') && !FIELD_SUFFIX.test(text) ? found : null;
  }
  return /\s/.test(found[0]) || /["“(]/.test(text[FIELD_PREFIX.lastIndex] ?? '') ? found : null;
}

/** The field list to write here for another database's field names. */
export function fieldsFor(written: string): string | undefined {
  const names = written.toLowerCase().replace(/\s/g, '').split(',').map((name) => (knownField(name) ? name : BY_FOREIGN_NAME.get(name)));
  return names.every(Boolean) ? [...new Set(names.join().split(','))].join() : undefined;
}

/** Reports `marker`, the prefix or suffix that makes `range` out of `operand`. */
export function reportForeignField(line: Line, marker: string, operand: Query, range: Range): Query {
  const name = marker.replace(/^[.:/[]|[\s.:=<>\]]{1,20}$/g, '');
  const fields = fieldsFor(name) ?? (line.corpusFields?.has(name.toLowerCase()) ? name : undefined);
  const written = line.source((operand.kind === 'brackets' ? operand.operand : operand).range);
  const value = operand.kind === 'term' && /^[^"“\s]+\s/.test(written) ? `"${written}"` : written;
  const comparison = /[<>]=?/.exec(marker)?.[0];
  const call = `${fields ?? 'title'}(${comparison ? period(comparison, value) : value})`;
  const fixes = [...(fields && value ? [rewrite(range, call)] : []), asPlainWords(range, line.source(range))];
  return line.error(
    'foreign-syntax',
    range,
    `${shown(marker.trim())} is another database's way to name a field. Here the field goes first, with brackets: ${shown(call)}.`,
    ...fixes,
  );
}

function period(comparison: string, date: string): string {
  const open = `${comparison[0] === '>' ? 'aft' : 'bef'} ${date}`;
  return comparison.endsWith('=') ? `${date} OR ${open}` : open;
}
