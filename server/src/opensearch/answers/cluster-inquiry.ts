import { indexLinks } from '../../corpus/answers/asking/link-text';
import { Caveats } from '../../corpus/answers/caveats/caveats';
import { Inquirer } from '../../corpus/answers/inquirer';
import { Sources } from '../../corpus/answers/sources';
import { formerNamesAmong, thesaurusOf } from '../../corpus/mesh/former-names';
import type { Mesh } from '../../corpus/mesh/mesh-file';
import { MeshTree } from '../../corpus/mesh/mesh-tree';
import type { Filter, Narrowed } from '../../corpus/questions/documents';
import type { Query } from '../../query/model';
import type { Plan, Step, TermPlan } from '../../search/plan';
import type { Thesaurus } from '../../search/plan-records';
import type { SegmentView } from '../../search/segment-view';
import type { Link } from '../../text/document';
import { valueKey } from '../columns';
import type { ClusterUpkeep } from '../loading/cluster-upkeep';
import { ClusterMatcher } from '../matching/cluster-matcher';
import { type Excerpt, excerptsOf } from '../reading/excerpts';
import { allOf, type ClusterQuery, EVERYTHING, noneOf, withAny } from '../reading/queries';
import { type Found, idOf, type Reader, type SourceColumn } from '../reading/reader';
import { censusOf } from './census';
import { ExcerptInquiry } from './excerpt-inquiry';
import { allWithin, checkLimit, withProgress } from './limits';
import { LookUps } from './look-ups';

/** What a filter may take of the clauses that a search leaves. */
const FILTER_CLAUSES = 200;

/** The files that were loaded. */
export type FileRecords = Pick<ClusterUpkeep, 'records'> & { count: number };

/** The questions to one point in time. */
export class ClusterInquiry extends Inquirer {
  readonly matcher: ClusterMatcher;
  readonly lookUps: LookUps;

  private constructor(
    readonly reader: Reader,
    readonly mesh: Mesh,
    readonly thesaurus: Thesaurus | undefined,
    readonly files: FileRecords,
  ) {
    super(thesaurus, reader.signal);
    this.matcher = new ClusterMatcher(reader);
    this.lookUps = new LookUps(reader);
  }

  static async of(reader: Reader, mesh: Mesh, files: FileRecords): Promise<ClusterInquiry> {
    return new ClusterInquiry(reader, mesh, mesh instanceof MeshTree ? await withFormerNames(reader, mesh) : mesh, files);
  }

  count(plan: Plan): Promise<number> {
    return this.matcher.count(plan);
  }

  documentsByWord(term: TermPlan, step: Step): Promise<Map<string, number>> {
    return this.matcher.documentsByWord(term, step);
  }

  present(ids: string[]): Promise<string[]> {
    return this.idsOf(withAny('id', ids));
  }

  linkIndexes(): Promise<SegmentView[]> {
    return this.lookUps.fact('links', async () => {
      const links: Link[][] = [];
      for await (const rows of this.rowsOf({ term: { hasLinks: true } }, ['links'])) {
        for (const { _source } of rows) links.push(_source.links ?? []);
      }
      return [indexLinks(links.flat()) ?? []].flat();
    });
  }

  /** Finds exactly the documents that match and pass. */
  async queryFor({ query, filter }: Narrowed): Promise<ClusterQuery> {
    return allOf(await this.matcher.exact(this.planner.plan(query)), await this.passing(filter));
  }

  async passing({ query, ids, years, values = [] }: Filter = {}): Promise<ClusterQuery> {
    const parts = values.map(({ field, anyOf }) => withAny('values', anyOf.map((text) => valueKey(field, text))));
    if (query) parts.push(await this.matcher.exact(this.planner.plan(query), FILTER_CLAUSES));
    if (ids) parts.push(withAny('id', ids));
    if (years === 'undated') parts.push(noneOf({ exists: { field: 'day' } }));
    else if (years) parts.push({ range: { day: { gte: years[0] * 10_000, lt: (years[1] + 1) * 10_000 } } });
    return allOf(EVERYTHING, ...parts);
  }

  /** Some columns of all that a query finds. */
  async *rowsOf(query: ClusterQuery, columns?: SourceColumn[]): AsyncGenerator<Found[]> {
    const total = await this.reader.count(query);
    checkLimit(columns ? 'read' : 'listed', total);
    yield* withProgress(
      this.reader, 'Listing documents', total, this.reader.pages({ query, sort: ['id'], _source: columns ?? false }, total),
    );
  }

  async idsOf(query: ClusterQuery): Promise<string[]> {
    const ids: string[] = [];
    for await (const rows of this.rowsOf(query)) ids.push(...rows.map(idOf));
    return ids;
  }

  /** The ids of some of the documents, spread evenly and the same each time. */
  async sampleOf(query: ClusterQuery, size: number): Promise<string[]> {
    return (await this.reader.search({ query, size, sort: ['digest', 'id'], _source: false })).hits.hits.map(idOf);
  }

  /** Those of the documents that exist. */
  async fetch(ids: readonly string[]): Promise<Excerpt[]> {
    const excerpts: Excerpt[] = [];
    let characters = 0;
    for await (const excerpt of ids.length > 0 ? excerptsOf(this.reader, withAny('id', ids)) : []) {
      checkLimit('held', (characters += excerpt.characters));
      excerpts.push(excerpt);
    }
    return excerpts;
  }

  /** Runs the embedded index's own code on some documents. It may be run several times, so it must change nothing. */
  locally<Result>(excerpts: Excerpt[], run: (inquiry: ExcerptInquiry, sources: Sources) => Promise<Result>): Promise<Result> {
    return this.lookUps.settled((lookUp) => {
      const inquiry = new ExcerptInquiry(this, excerpts, lookUp);
      // An excerpt keeps its documents' text, so no folder is read.
      return run(inquiry, new Sources('', inquiry.snapshot));
    });
  }

  protected caveatsOf(query: Query): Promise<string[]> {
    return this.lookUps.settled((lookUp) => new Caveats(censusOf(this, lookUp), this.mesh).of(query));
  }
}

const thesauruses = new WeakMap<Reader['snapshot'], { mesh: MeshTree; thesaurus: Thesaurus }>();

async function withFormerNames(reader: Reader, mesh: MeshTree): Promise<Thesaurus> {
  const known = thesauruses.get(reader.snapshot);
  if (known?.mesh === mesh) return known.thesaurus;
  const names = formerNamesAmong((await allWithin('listed', reader.buckets(EVERYTHING, 'headings'))).map(([key]) => key), mesh);
  const thesaurus = thesaurusOf(mesh, () => [names]);
  thesauruses.set(reader.snapshot, { mesh, thesaurus });
  return thesaurus;
}
