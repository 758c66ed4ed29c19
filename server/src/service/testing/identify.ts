/** From the ways in which documents are known to their ids here. */
import type { Query } from '../../query/model';
import { readQueryFile } from '../../syntax/query-file';
import { addToGroup } from '../../text/groups';
import type { Evidence } from '../lint/evidence';
import { bestFits } from '../ranking/evaluation/judged-ids';
import { anyOf } from '../rewriting/places';
import { areTitlesAlike, type Known, plainDoi, plainPmid, plainTitle } from './known';

export interface Candidate {
  id: string;
  title: string;
  doi?: string;
  pmid?: string;
}

type Identifier = 'doi' | 'pmid' | 'title';
type Held = Candidate & { values: Record<Identifier, string[]>; year: number };

const PLAIN: Record<Identifier, (value: string) => string> = {
  doi: plainDoi,
  pmid: plainPmid,
  title: plainTitle,
};
const FIELDS = ['doi', 'pmid', 'title'] as const;
const LONGEST_VALUE = 2000;
const VALUES_PER_QUERY = 200;
/** A shorter title, such as "Editorial" or "Author's reply", is shared by many, so the year must agree. */
const FEWEST_TITLE_LETTERS = 18;

/** For each, every document that it fits: its copies in several exports, or else different documents of one name. */
export async function identify(known: Known[], evidence: Evidence): Promise<Candidate[][]> {
  const names = new Set(known.flatMap(({ name }) => name ?? []));
  const byName = bestFits(names, names.size > 0 ? (await evidence.ask('idsLike', { names: [...names] })).ids : []);
  const ids = new Set([...byName.values()].flat());
  for (const field of FIELDS) {
    for (const query of lookUps(field, known)) for (const id of (await evidence.ask('ids', { query })).ids) ids.add(id);
  }
  const held = await describe([...ids].sort(), evidence);
  const byValue = new Map<string, Held[]>();
  for (const document of held.values()) {
    for (const key of FIELDS.flatMap((field) => document.values[field].map((value) => `${field} ${value}`))) {
      addToGroup(byValue, key, document);
    }
  }
  return known.map((wanted) => {
    const named = (byName.get(wanted.name ?? '') ?? []).map((id) => held.get(id)!);
    const having = (field: Identifier): Held[] => (wanted[field] && byValue.get(`${field} ${PLAIN[field](wanted[field])}`)) || [];
    const all = [...new Set(fitting(wanted, named, having))];
    // A table of bare identifiers is indexed like any other, but its rows are not the records that it names.
    const full = all.filter(({ id, values }) => values.title.length > 0 || id === wanted.name || !id.includes('#'));
    return (full.length > 0 ? full : all).map(({ id, title, values }) => ({ id, title, doi: values.doi[0], pmid: values.pmid[0] }));
  });
}

function fitting(wanted: Known, named: Held[], having: (field: Identifier) => Held[]): Held[] {
  const { name, title, year } = wanted;
  const exact = named.filter(({ id }) => id === name);
  if (exact.length > 0 && !wanted.doi && !wanted.pmid) return exact;
  // All the abstracts of a conference may share one DOI.
  const alike = having('doi').filter((other) => title === undefined || areTitlesAlike(title, other.title));
  const isSameWork = ({ values, year: otherYear }: Held): boolean =>
    (['doi', 'pmid'] as const).every(
      (field) => !wanted[field] || values[field].length === 0 || values[field].includes(wanted[field]),
    ) &&
    !(year && Math.abs(otherYear - year) > 1) &&
    (plainTitle(title!).length >= FEWEST_TITLE_LETTERS || otherYear === year);
  // A title may have been translated, so a DOI that only one document has is enough.
  const shared = having('doi').length === 1 ? having('doi') : alike;
  return [...having('pmid'), ...shared, ...having('title').filter(isSameWork), ...named];
}

/** A search folds away punctuation, so what these find is then compared by its values. */
function* lookUps(field: Identifier, known: Known[]): Iterable<Query> {
  const values = [...new Set(known.flatMap((wanted) => wanted[field] ?? []))];
  const lines = values.map((value) => `${field}(="${value.slice(0, LONGEST_VALUE).replace(/[\s"“”„‟＂*?!#~^=\\]+/g, ' ')}")`);
  for (let first = 0; first < lines.length; first += VALUES_PER_QUERY) {
    const { statements } = readQueryFile(['@plurals off', ...lines.slice(first, first + VALUES_PER_QUERY)].join('\n'));
    const operands = statements.filter(({ runnable }) => runnable).map(({ tree }) => tree);
    if (operands.length > 0) yield anyOf(operands);
  }
}

async function describe(ids: string[], evidence: Evidence): Promise<Map<string, Held>> {
  const fields = [...FIELDS, 'date'].map((field): [string, number] => [field, LONGEST_VALUE]);
  const { found } = await evidence.ask('whereabouts', { known: ids.map((id) => ({ id })) });
  const { records } = await evidence.ask('records', { ids, fields });
  return new Map(
    ids.map((id, index) => {
      const record = records[index];
      const [doi, pmid, title] = FIELDS.map((field) => (record[field] ?? []).map(PLAIN[field]));
      return [id, { id, title: found[index]?.title ?? id, values: { doi, pmid, title }, year: parseInt(record.date?.[0], 10) }];
    }),
  );
}
