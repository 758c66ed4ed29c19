import { knownField } from '../../../query/fields';
import { HEADINGS_AS_KEYWORDS } from '../../../query/labels';
import { type FileScope, operandsOf, type Query, scopeOf } from '../../../query/model';
import type { Mesh } from '../../mesh/mesh-file';
import { ALL, type Census, either, having, labelled, outside, wholeFiles } from './census';
import { headingCaveats, limitCaveats, WITH_HEADINGS } from './records';

/** A database's broad searches include these, and many of its own records have none. */
const OFTEN_EMPTY = ['keyword', 'heading', 'substance', 'registry', 'type'];
const PROSE = ['abstract', 'text', 'claims', 'description'];
const MIXED = labelled(HEADINGS_AS_KEYWORDS);

/** Says which documents a query could never find, and what in it cannot be run as its database would. */
export class Caveats {
  private readonly ofLines = new Map<Query, string[]>();

  constructor(
    private readonly census: Census,
    private readonly mesh: Mesh,
  ) {}

  of(query: Query): string[] {
    const [found, inherited]: string[][] = [[], []];
    this.gather(query, found, inherited);
    // Among equals, a line's own come before those of the lines that it uses.
    found.push(...new Set(inherited));
    // The widest come first, since the end of a long code lens is out of sight.
    return found.length > 1 ? [...new Set(found)].sort((a, b) => this.census.reachOf(b) - this.census.reachOf(a)) : found;
  }

  private gather(query: Query, found: string[], inherited: string[]): void {
    if (query.kind === 'reference') {
      if (!this.ofLines.has(query.operand)) this.ofLines.set(query.operand, this.of(query.operand));
      inherited.push(...this.ofLines.get(query.operand)!);
      return;
    }
    if (query.kind === 'approximate') found.push(query.reason);
    if (query.kind === 'heading') found.push(...headingCaveats(query, this.census, this.mesh));
    if (query.kind === 'limit') found.push(...limitCaveats(query, this.census));
    if (query.kind === 'dates') found.push(...this.lacking(query.field, true, query.files));
    if (query.kind === 'fields' && query.fields !== 'all') found.push(...this.lackingAny(query.fields, scopeOf(query)));
    if ('files' in query && query.files) {
      for (const glob of query.files.map((written) => written.replace(/^!/, ''))) {
        if (this.census.count(ALL, [glob]) === 0) found.push(`No document is in "${glob}".`);
      }
    }
    for (const operand of operandsOf(query)) this.gather(operand, found, inherited);
  }

  private lackingAny(fields: readonly string[], files: FileScope): string[] {
    const { census } = this;
    const [withKeywords, withHeadings] = [fields.includes('keyword'), fields.includes('heading')];
    const mixed = withKeywords && !withHeadings
      ? census.tell(MIXED, files, 'have', 'subject headings as keywords, so those are searched too')
      : [];
    const main = fields.filter((field) => !OFTEN_EMPTY.includes(field));
    if (fields.length <= 2 || main.length === 0) return [...fields.flatMap((field) => this.lacking(field, false, files)), ...mixed];
    const unindexed = withHeadings
      ? census.tell(outside(wholeFiles(WITH_HEADINGS)), files, 'are', 'in a file without subject headings')
      : [];
    const prose = main.filter((field) => PROSE.includes(field));
    if (fields.length === 3 || prose.length === 0) {
      return [...main.flatMap((field) => this.lacking(field, false, files)), ...unindexed, ...mixed];
    }
    // No record has every field of a broad search. It matters only when one has nothing but its title to be found by.
    const withProse = prose.map((field) => having(field)).reduce(either);
    return [...census.tell(outside(withProse), files, 'have', `no "${prose[0]}" field`), ...unindexed, ...mixed];
  }

  private lacking(field: string, holdsDates: boolean, files: FileScope): string[] {
    const group = field === 'heading' ? WITH_HEADINGS : having(field, holdsDates);
    return this.census.tell(outside(group), files, 'have', `no ${knownField(field)?.plainName ?? `"${field}" field`}`);
  }
}
