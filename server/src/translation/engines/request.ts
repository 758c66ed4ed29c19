/** What a search engine is asked: the query, the fields of a bare term, and the terms that boost. */
import { isSearchedByDefault } from '../../query/fields';
import { areAlike, withSlack } from '../../query/important';
import { type Query, type Term, wantedOperandsOf } from '../../query/model';
import { DEFAULT_RANKING, formatRanking } from '../../query/ranking';
import type { Statement } from '../../syntax/statement';
import { isConstant, sizeOf } from '../fit/nodes';
import type { Lines } from '../lines';

const USUAL_FIELDS = ['title', 'abstract', 'text', 'keyword'];
/** A term may take several clauses in each field. */
const MOST_SAFE_TERMS = 200;
const FIELD_NAME = /^[a-z_][\w.-]*$/;

export interface Request {
  query: Query;
  fields: readonly string[];
  /** The important terms that the query contains, fitted. */
  important: Query[];
  factor: number;
}

interface Surroundings {
  lines: Lines;
  fields: readonly string[] | undefined;
  title: string;
  note(message: string): void;
}

export function requestFor(query: Query, { tree, ranking }: Statement, { lines, fields, title, note }: Surroundings): Request {
  const own = fields?.filter((field) => isSearchedByDefault(field) && FIELD_NAME.test(field));
  const searched = own?.length ? own : USUAL_FIELDS;
  note(`${title} has whatever fields its index was given, so the request takes them to be named as here, in whole words without stemming. A bare term searches ${searched.join(', ')}.`);
  if (sizeOf(query) * searched.length > MOST_SAFE_TERMS) {
    note(`${title} refuses more than 1,024 clauses unless its limit is raised, so this long request may fail.`);
  }
  if (formatRanking({ ...ranking, factor: DEFAULT_RANKING.factor }) !== DEFAULT_RANKING.model) {
    note(`${title} sets its ranking model in the index, so \`@rank\` is left out. Only the order of the results changes.`);
  }
  const written = wantedTerms(tree).flatMap((term) => term.words.map((word) => ({ word, term })));
  const contained = ranking.factor === 0
    ? []
    : ranking.important.filter(({ words }) => words.every((word) => written.some((other) => areAlike(word, other))));
  const important = contained.map((term) => lines.fitAside(withSlack(term))).filter((fitted) => !isConstant(fitted));
  return { query, fields: searched, important, factor: ranking.factor };
}

/** The terms that are not excluded. */
function wantedTerms(tree: Query): Term[] {
  const seen = new Set([tree]);
  for (const query of seen) for (const operand of wantedOperandsOf(query)) seen.add(operand);
  return [...seen].filter((query) => query.kind === 'term');
}
