/** Limits by language and publication type. */
import { languageLabel, typeKey } from '../../query/labels';
import type { Limit, Query } from '../../query/model';
import { isNlmType, isStudyType, typesFrom } from '../../query/publication-types';
import type { FieldTag } from '../../syntax/databases/table';
import { writableTags } from '../target';
import type { Fitting } from './fitting';
import { inHeadings } from './headings';
import { nameTerm, or } from './nodes';
import { fitPlaced } from './placed';
import { isWritable } from './scopes';

/** `value` is as the target writes it under the tag `code`. */
export type TaggedLimit = Limit & { code: string; written: string };

/** What MEDLINE calls an ordinary paper, and what the others do. */
const ARTICLE = ['journal article', 'article'];

export function fitLimit(limit: Limit, at: Fitting): Query {
  const { by, exploded } = limit;
  const { table } = at.target;
  const tagged = (tag: FieldTag | undefined, value: string, written = value): TaggedLimit =>
    ({ ...limit, value, exploded: tag?.explodes, files: undefined, code: tag?.codes[0] ?? '', written });
  if (by === 'field') {
    const canAsk = limit.value === 'abstract' && ['pubmed', 'embase'].includes(table.headings?.style ?? '');
    return canAsk
      ? tagged(undefined, limit.value)
      : at.drop(`cannot ask in a query whether a record has its ${limit.value}`, at.show(limit));
  }
  const tags = writableTags(table, by === 'type' ? 'whole' : undefined).filter(({ fields }) => String(fields) === by);
  const tag = tags.find(({ explodes }) => explodes === exploded) ?? tags[0];
  const value = by === 'language' ? languageLabel(limit.value).replace(/^l:/, '') : limit.value;
  const values = exploded && !tag?.explodes ? [value, ...typesFrom(value).slice(1)] : [value];
  if (!tag) {
    return isWritable(by, table) ? or(values.map((name) => asWords(limit, name, at))) : at.drop(`has no limit by ${by}`, at.show(limit));
  }
  if (by === 'language') return tagged(tag, value);
  const codeOf = (name: string): string | undefined =>
    tag.values ? Object.keys(tag.values).find((code) => typeKey(tag.values![code]) === typeKey(name)) : name;
  const typed = (name: string): Query[] => (codeOf(name) === undefined ? [] : [tagged(tag, name, codeOf(name))]);
  const types = values.flatMap(typed);
  const [own, foreign] = table.headings?.vocabulary === 'MeSH' ? ARTICLE : ARTICLE.toReversed();
  if (typeKey(value) === foreign) {
    at.list(
      'different',
      'has its own list of publication types',
      `${at.show(limit)} is searched as “${own}” too, and needs a person's check`,
    );
    return or([...types, ...typed(own)]);
  }
  if (table.headings?.style === 'pubmed' && !isNlmType(value)) {
    at.list('different', 'has its own list of publication types', `${at.show(limit)} may find nothing there, and needs a person's check`);
  }
  if (isStudyType(value) && table.headings?.vocabulary !== 'MeSH' && at.widens) {
    at.list(
      'different',
      'has its own list of publication types',
      `${at.show(limit)} is searched among the headings too, and needs a person's check`,
    );
    return or([...types, inHeadings(value, limit.range, at)]);
  }
  if (types.length === 0) return at.drop(`has no publication type like ${at.show(limit)}`, 'it');
  if (types.length < values.length) {
    at.list('different', `has no publication types below ${at.show(limit)}`, 'that type is searched alone. Check it');
  }
  return or(types);
}

function asWords(limit: Limit, name: string, at: Fitting): Query {
  at.list(
    'different',
    `has no limit by ${limit.by}`,
    `the words of ${at.show(limit)} are searched in that field. A record that has a code or another spelling there is missed`,
  );
  return fitPlaced(nameTerm(name, limit.range, limit.by === 'type' ? 'whole' : undefined), at.with({
    scope: [limit.by], capitals: undefined, stems: false,
  }));
}
