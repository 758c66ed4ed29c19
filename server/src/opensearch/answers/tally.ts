/** A term report's figures add up over parts that split no family, so a collection of any size is tallied a part at a time. */
import { BY_FOLDER, groupsOf, setsOf } from '../../corpus/answers/reporting/groups';
import { reportOf, sumOf } from '../../corpus/answers/reporting/sums';
import { type Part, tallyIn } from '../../corpus/answers/reporting/tally';
import type { Request } from '../../corpus/questions/questions';
import { add, bitsOf, newBits } from '../../index/bits';
import { valueKey } from '../columns';
import { allOf, anyOf, type ClusterQuery, literal, noneOf, withAny } from '../reading/queries';
import { type Found, idOf, type Reader } from '../reading/reader';
import type { Answerer } from './answerer';
import type { ClusterInquiry } from './cluster-inquiry';
import { allWithin, withProgress } from './limits';

const PART_SIZE = 100_000;
const IN_A_FAMILY = { exists: { field: 'family' } };

/** How the documents are grouped: the column to read, and the names of the groups that its values stand for. */
interface Grouping {
  column: string;
  namesOf(values: string[]): string[];
}

/** Some documents, with a query that finds just those. */
type Stretch = Found[] & { query: ClusterQuery };

export const tally = (async (request: Request<'tally'>, inquiry: ClusterInquiry, partSize = PART_SIZE) => {
  const { scope, without, by, copies = [] } = request;
  const { reader } = inquiry;
  const [inScope, leftOut] = [await inquiry.queryFor({ query: scope }), withAny('id', without === undefined ? [] : [without])];
  const searched = allOf(inScope, noneOf(leftOut));
  const grouping = by === undefined ? undefined : await groupingOf(reader, searched, by);
  const columns = ['family', ...(grouping ? [grouping.column] : [])];

  // Copies may lie anywhere, so they and their families make one part.
  const copied = withAny('id', copies.flat());
  const tangled = anyOf([copied, withAny('family', (await allWithin('listed', reader.buckets(copied, 'family'))).map(([head]) => head))]);
  async function* stretches(): AsyncGenerator<Stretch> {
    const rest = allOf(searched, noneOf(tangled));
    yield* stretchesOf(reader, allOf(searched, tangled), 'id', columns, Infinity);
    yield* stretchesOf(reader, allOf(rest, IN_A_FAMILY), 'family', columns, partSize);
    yield* stretchesOf(reader, allOf(rest, noneOf(IN_A_FAMILY)), 'id', columns, partSize);
  }

  const figuresOf = (stretch: Stretch): ReturnType<typeof tallyIn> => tallyIn(partOf(inquiry, stretch, grouping, copies), request, inquiry);
  let sum;
  for await (const stretch of withProgress(reader, 'Counting terms', await reader.count(searched), stretches())) {
    sum = sum ? sumOf(sum, await figuresOf(stretch), request) : await figuresOf(stretch);
  }
  return reportOf(sum ?? (await figuresOf(Object.assign([], { query: searched }))), (await reader.count(allOf(inScope, leftOut))) > 0);
}) satisfies Answerer<'tally'>;

/** Each ends where the value of the column changes. */
async function* stretchesOf(reader: Reader, query: ClusterQuery, column: string, columns: string[], size: number): AsyncGenerator<Stretch> {
  let rows: Found[] = [];
  const stretch = (): Stretch =>
    Object.assign(rows, { query: allOf(query, { range: { [column]: { gte: rows[0].sort[0], lte: rows.at(-1)!.sort[0] } } }) });
  for await (const page of reader.pages({ query, sort: [...new Set([column, 'id'])], docvalue_fields: columns })) {
    for (const row of page) {
      if (rows.length >= size && row.sort[0] !== rows.at(-1)!.sort[0]) {
        yield stretch();
        rows = [];
      }
      rows.push(row);
    }
  }
  if (rows.length > 0) yield stretch();
}

function partOf({ reader, matcher }: ClusterInquiry, rows: Stretch, grouping: Grouping | undefined, copies: string[][]): Part {
  const size = rows.length;
  const places = new Map(rows.map((row, place) => [idOf(row), place]));
  const valuesOf = ({ fields }: Found, column: string): string[] => (fields?.[column] ?? []) as string[];
  return {
    size,
    searched: bitsOf(size, rows.keys()),
    families: setsOf(rows.flatMap((row, place) => valuesOf(row, 'family').map((head): [number, string] => [place, head]))),
    copies: copies.map((ids) => ids.flatMap((id) => places.get(id) ?? [])).filter(({ length }) => length > 1),
    groups: grouping && groupsOf(rows.map((row, place) => [place, grouping.namesOf(valuesOf(row, grouping.column))]), size),
    idAt: (place) => idOf(rows[place]),
    async matching(plan) {
      const found = newBits(size);
      for await (const page of reader.pages({ query: allOf(rows.query, await matcher.exact(plan)), sort: ['id'] })) {
        for (const row of page) add(found, places.get(idOf(row))!);
      }
      return found;
    },
  };
}

async function groupingOf(reader: Reader, searched: ClusterQuery, by: string): Promise<Grouping> {
  if (by !== BY_FOLDER) {
    const prefix = valueKey(by, '');
    return { column: 'values', namesOf: (values) => values.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)) };
  }
  const [first] = (await reader.search({ query: searched, size: 1, sort: ['path'], _source: false })).hits.hits;
  const folders = String(first?.sort[0]).split('/').slice(0, -1);
  const isShared = async (depth: number): Promise<boolean> => {
    const below = { wildcard: { path: `${literal(folders.slice(0, depth).join('/'))}/*/*` } };
    return (await reader.count(allOf(searched, noneOf(below)))) === 0;
  };
  let depth = 0;
  while (depth < folders.length && (await isShared(depth + 1))) depth++;
  return { column: 'path', namesOf: ([path]) => path.split('/').slice(0, -1).slice(depth, depth + 1) };
}
