/** The index's definition, and a document as the cluster takes it. The cluster applies no word rule of its own. */
import { tokenized } from '../../corpus/answers/tokenized';
import { labelsOf } from '../../formats/labels/labels';
import { FIELDS } from '../../query/fields';
import { NUMBER } from '../../query/labels';
import type { Document } from '../../text/document';
import { COLUMN_MAPPING, columnsOf, SOURCE_COLUMNS } from '../columns';
import { labelKey, numberKey, placesOf } from './keys';
import { Positions, STACKED } from './positions';
import { VOCABULARY, WORDS } from './tokens';

const ONLY_SEARCHED = { type: 'keyword', doc_values: false };
/** The most that the tokenizer allows. It would cut a longer run of characters in two without a word. */
const LONGEST_POSITION = 1024 * 1024;
const LONGEST_EXPRESSION = 1_000_000;

export function indexDefinition(): { settings: object; mappings: object } {
  const dateFields = FIELDS.filter(({ holds }) => holds === 'dates');
  return {
    settings: {
      max_regex_length: LONGEST_EXPRESSION,
      analysis: {
        tokenizer: { positions: { type: 'whitespace', max_token_length: LONGEST_POSITION } },
        filter: {
          empty: { type: 'stop', stopwords: [STACKED] },
          stacked: { type: 'pattern_capture', preserve_original: false, patterns: [`([^${STACKED}]+)`] },
        },
        analyzer: { stacked: { tokenizer: 'positions', filter: ['empty', 'stacked'] }, plain: { tokenizer: 'positions' } },
      },
    },
    mappings: {
      dynamic: 'strict',
      _source: { includes: SOURCE_COLUMNS },
      properties: {
        ...COLUMN_MAPPING,
        [WORDS]: { type: 'text', analyzer: 'stacked', search_analyzer: 'plain', norms: false, similarity: 'boolean' },
        [VOCABULARY]: { type: 'keyword', index: false, eager_global_ordinals: true },
        glued: { type: 'integer' },
        labels: { type: 'keyword' },
        numbers: ONLY_SEARCHED,
        places: ONLY_SEARCHED,
        days: { properties: Object.fromEntries(dateFields.map(({ name }) => [name, { type: 'integer_range', doc_values: false }])) },
      },
    },
  };
}

export function encode(document: Document, path: string): object {
  const { values, dates } = document;
  const { tokens, vocabulary } = tokenized(document);
  const labels = labelsOf(document);
  const positions = new Positions(tokens, vocabulary, values, labels);
  const [names, numbers] = [new Set<string>(), new Set<string>()];
  // A value without a word has no place to be found at.
  for (const { value } of tokens.flows) {
    for (const label of labels[value]) {
      if (!label.startsWith(NUMBER)) names.add(labelKey(label));
      else for (const field of [values[value].field, undefined]) numbers.add(numberKey(field, Number(label.slice(NUMBER.length))));
    }
  }
  const days: Record<string, object[]> = {};
  for (const { field, from, to } of dates) (days[field] ??= []).push({ gte: from, lte: to });
  return {
    ...columnsOf(document, path, tokens, labels),
    [WORDS]: positions.text,
    [VOCABULARY]: [...positions.wordTokens],
    glued: positions.mostGlued,
    labels: [...names],
    numbers: [...numbers],
    places: placesOf(path),
    days,
  };
}
