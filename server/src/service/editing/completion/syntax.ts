/** Connectors, functions and fields, as the line's dialect spells them. */
import { knownField } from '../../../query/fields';
import type { Operator } from '../../../query/operators';
import { fieldSpelling } from '../../../syntax/databases/descriptions';
import type { Dialect, FieldSpelling } from '../../../syntax/dialect';
import { followsOperand, type Place, typed } from './place';
import { escapeSnippet, type Suggestion } from './suggestion';

/** The small `n` of a spelling that stands for a number. */
const NUMBER = /(?<=^[/+])n(?=[sp]$)|(?<!^)n$/;

export function completeConnectors(place: Place): Suggestion[] {
  const range = typed(place, /[^\s()"“”]*$/)!;
  const canJoin = followsOperand(place, range.start);
  return (place.dialect.operators ?? []).filter(isConnector).flatMap((operator) => {
    const spellings = operator.spellings.filter(
      (spelling) => !/^[\^¬∧∨]/.test(spelling) && (canJoin || (spelling === 'NOT' && !place.dialect.table)),
    );
    return spellings.map((spelling): Suggestion => ({
      ...described(operator, spelling),
      kind: 'connector',
      range,
      snippet: snippetOf(operator, spelling),
    }));
  });
}

export function completeFunctions({ dialect, word }: Place): Suggestion[] {
  return (dialect.operators ?? [])
    .filter((operator) => !isConnector(operator))
    .flatMap((operator) =>
      operator.spellings.map((spelling): Suggestion => ({
        ...described(operator, spelling),
        kind: 'function',
        range: word,
        snippet: snippetOf(operator, spelling) + (operator.example.includes('(') ? '($0)' : ''),
      })),
    );
}

/** Those that go before a search, such as `ti(` or `TI `. */
export function completeOpeningFields({ dialect, word, strategy }: Place): Suggestion[] {
  const held = strategy.surroundings.fields ?? [];
  const isUnused = ({ code }: FieldSpelling): boolean => dialect.table === undefined && !held.includes(knownField(code)?.name ?? code);
  return [...(dialect.fields ?? []), ...corpusFields(dialect, held)]
    .filter(({ before }) => before !== '')
    .sort((a, b) => Number(isUnused(a)) - Number(isUnused(b)))
    .map(({ code, description, before, after }) => ({
      kind: 'field',
      label: after ? `${before}…${after}` : before.trimEnd(),
      range: word,
      snippet: `${escapeSnippet(before)}$0${escapeSnippet(after)}`,
      filter: description.includes(' ') ? code : `${code} ${description}`,
      detail: description,
    }));
}

/** The documents' fields that the dialect does not list, where it takes any name. */
function corpusFields({ table, fields = [] }: Dialect, names: readonly string[]): FieldSpelling[] {
  const description = 'a field of these documents';
  if (table) {
    const unlisted = table.openFields ? names.filter((name) => !fields.some(({ code }) => code === name)) : [];
    return unlisted.map((name) => fieldSpelling(table, name, description));
  }
  const own = names.filter((name) => !knownField(name));
  return fields
    .slice(0, 1)
    .flatMap((model) => own.map((code) => ({ ...model, code, description, before: model.before.replace(model.code, () => code) })));
}

/** Those that follow a search, such as `.ti.` or `[tiab]`, once their first sign has been typed. */
export function completeClosingFields(place: Place): Suggestion[] {
  const fields = (place.dialect.fields ?? []).filter(({ before }) => before === '');
  const tag = typed(place, /(?<!\.[a-z]{2}|,[a-z]{2}|\d)\.(?:[a-z]+,)*[a-z]*$|[[:](?:[a-z]+,)*[a-z]*$/i);
  if (!tag || !followsOperand(place, tag.start)) return [];
  const begun = place.strategy.textOf({ start: tag.start, end: place.word.start });
  // The editor may have closed the tag already.
  const closing = place.strategy.source.text[tag.end];
  return fields
    .filter(({ after }) => after[0] === begun[0])
    .map(({ after, description }) => {
      const range = { start: tag.start, end: tag.end + Number(/[.\]]$/.exec(after)?.[0] === (closing ?? '')) };
      return { kind: 'field', label: begun + after.slice(1), range, detail: description };
    });
}

function isConnector({ rank }: Operator): boolean {
  return rank !== undefined;
}

function described(
  { name, explanation, example }: Operator,
  spelling: string,
): Pick<Suggestion, 'label' | 'detail' | 'explanation'> {
  return { label: spelling, detail: name, explanation: `${explanation}\nExample: ${example}` };
}

/** A word that merely ends in n has no number in its example. */
function snippetOf({ example }: Operator, spelling: string): string {
  const number = /\d+/.exec(example)?.[0] ?? (/^[/+]/.test(spelling) ? '2' : undefined);
  return number === undefined ? escapeSnippet(spelling) : spelling.split(NUMBER).map(escapeSnippet).join(`\${1:${number}}`);
}
