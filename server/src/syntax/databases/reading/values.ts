/** What a word or phrase is under its tag: words, a heading, a date, a class symbol or a limit. */
import type { Query, Range, Term } from '../../../query/model';
import { clusterOf } from '../../cluster';
import { rewrite, shown } from '../../problems';
import { readSymbols } from '../../terms/class-symbols';
import type { Piece } from '../lexing/pieces';
import { tagOf } from '../lexing/tags';
import type { DialectTable, FieldTag, Limit } from '../table';
import { readDates } from './dates';
import { fieldsOf, inFields, named, noteLacking } from './fields';
import { headingTag, readHeading } from './headings';
import { allOf, anyOf, approximate, isOnly, isWordTag, leftOut, type Scope, type Value } from './scope';
import { checkStraySyntax } from './stray-syntax';
import { hasWildcard, readTerm } from './term';
import { readText, wordsOf } from './text';

/** `range` takes in the tag. The `piece` is told what it turned out to be. */
export function readValue(value: Value, scope: Scope, range: Range, piece?: Piece): Query {
  const { tagging } = scope;
  const mistake = checkStraySyntax(value, scope);
  if (mistake) return mistake;
  if (tagging?.each) {
    const inside = { ...scope, tagging: { ...tagging, each: undefined } };
    const words = wordsOf(value).map((word) => readValue(word, inside, word.range));
    if (words.length > 0) return (tagging.each === 'and' ? allOf : anyOf)(words, range);
  }
  if (!tagging || scope.isInFields) return readText(value, scope);
  if (tagging.slack !== undefined) return inFields(tagging.tags, readCluster(value, tagging.slack, scope), range, scope);
  const wordTags = tagging.tags.filter(isWordTag);
  const nodes = tagging.tags.filter((tag) => !isWordTag(tag)).map((tag) => readUnder(tag, value, scope, range));
  if (wordTags.length > 0) nodes.unshift(inFields(wordTags, readText(value, scope), range, scope));
  else if (piece) piece.kind = nodes.some(({ kind }) => kind === 'heading') ? 'heading' : 'value';
  return anyOf(nodes, range);
}

/** A value that its rule has found together with its tag. */
export function readAs(tag: FieldTag, text: string, range: Range, scope: Scope): Query {
  return readValue({ text, start: range.start, range, quoted: true }, {
    ...scope, tagging: { tags: [tag], range }, isInFields: false,
  }, range);
}

function readUnder(tag: FieldTag, value: Value, scope: Scope, range: Range): Query {
  const fields = fieldsOf([tag]) as string[];
  if (tag.holds === 'limits') return readLimit(value, scope, range);
  if (fields.length === 0) return leftOut(`A search of ${named([tag])}`, range, scope);
  if (tag.holds === 'dates') return noteLacking([tag], readDates(value, fields[0], scope, range), range, scope);
  if (tag.holds === 'symbols') return inFields([tag], readClasses(value, fields, scope), range, scope);
  const isPattern = hasWildcard(value.text.replace(/^\*/, ''), scope);
  if (!isPattern && (tag.holds === 'heading' || tag.holds === 'subheading')) return readHeading(tag, value, scope, range);
  const by = (['type', 'language'] as const).find((field) => isOnly(tag, field));
  if (by && !isPattern && /[^\s"]/.test(value.text)) {
    const written = value.text.trim().replace(/\s+/g, ' ');
    const names = tag.values ?? tag.displayed;
    const name = names && Object.hasOwn(names, written.toLowerCase()) ? names[written.toLowerCase()] : written;
    return { kind: 'limit', range, by, value: name, ...(tag.explodes && { exploded: true }), files: scope.line.settings.files };
  }
  const term = readTerm(value, { ...scope, exact: true });
  return inFields([tag], term.kind === 'term' ? anchored(term, tag) : term, range, scope);
}

function anchored(term: Term, { holds }: FieldTag): Term {
  const last = term.words.at(-1)!;
  // Truncation of a whole value runs on over further words.
  if (holds !== 'start') {
    return { ...term, anchor: last.kind === 'wildcard' && typeof last.pieces.at(-1) === 'object' ? 'start' : 'whole' };
  }
  return {
    ...term, anchor: 'start',
    words: last.kind === 'word' && !/\d/.test(last.text)
      ? term.words.with(-1, { kind: 'wildcard', pieces: [last.text, { least: 0, most: Infinity }] })
      : term.words,
  };
}

function readClasses({ text, start, range }: Value, fields: string[], scope: Scope): Query {
  const [, mainClass, last] = /^(.+?)\/[\d.]+-([\d.]+)$/.exec(text) ?? [];
  // In `705/26,27` both are subclasses of 705.
  const listed = text.replace(/^([^/,]+\/)[\d.]+(?:,[\d.]+)+$/, (all, head: string) => all.replaceAll(',', `,${head}`));
  const symbols = readSymbols(
    mainClass ?? listed.replace(/\$\d*/g, '*').replace(/\/(?:low|high)$/i, ''), start, range, fields, false, scope.line,
  );
  if (/\/high$/i.test(text)) return approximate(symbols, 'The classes above a symbol (/high) are not searched here.', range, scope);
  return last
    ? approximate(symbols, `A range of subclasses cannot be run here, so all of class ${mainClass} is searched.`, range, scope)
    : symbols;
}

/** PubMed's `"hip pain"[tiab:~2]`. */
function readCluster(value: Value, slack: number, scope: Scope): Query {
  const { line, table, tagging } = scope;
  const term = readTerm(value, scope);
  if (term.kind !== 'term') return term;
  const { range } = value;
  if (!table.forms?.includes('taggedProximity') || !tagging!.tags.every((tag) => tag.proximity)) {
    line.refuse('proximity-field', tagging!.range!, `${table.title} takes no distance in this field.`);
  } else if (hasWildcard(value.text, scope)) {
    line.refuse(
      'wildcard-in-proximity', range,
      `With a wildcard in the phrase, ${table.title} ignores the distance. Write out each form of the word. Here the distance holds.`,
    );
  } else if (!value.quoted) line.refuse(
    'unquoted-proximity', range, `${table.title} takes a distance only after a phrase in quotes.`,
    rewrite(range, `"${value.text}"`),
  );
  return clusterOf(term, 'between', slack);
}

export function limitNamed(written: string, { limits = {} }: DialectTable): Limit | undefined {
  const name = written.trim().toLowerCase().replace(/["“”]|\.$/g, '').replace(/\s+/g, ' ');
  const key = [name, name.replace(/[-_]/g, ' ')].find((each) => Object.hasOwn(limits, each));
  return key === undefined ? undefined : limits[key];
}

/** A limit or filter, by its name. */
export function readLimit({ text }: Pick<Value, 'text'>, scope: Scope, range: Range): Query {
  const { table, line } = scope;
  const limit = limitNamed(text, table);
  if (/^last \d+ years$/i.test(text)) return readDates({ text, start: range.start, range, quoted: true }, 'date', scope, range);
  if (!limit) return leftOut(`The limit ${shown(text.trim())}`, range, scope);
  const tag = tagOf(table, limit.code) ?? headingTag({});
  if (limit.values.length === 0) return { kind: 'limit', range, by: 'field', value: tag.fields[0], files: line.settings.files };
  return anyOf(limit.values.map((value) => readAs(tag, value, range, scope)), range);
}
