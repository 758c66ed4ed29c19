import { Columns } from '../../index/columns';
import { startingWith } from '../../index/sorted-texts';
import { nameKey } from '../../query/labels';
import type { Thesaurus } from '../../search/plan-records';
import type { Details, MeshColumn } from './pack';

export const keyIn = (line: string): string => line.slice(0, line.indexOf('\t'));
export const descriptorIn = (line: string): number => Number(line.slice(line.indexOf('\t') + 1));

/** The descriptors of a MeSH file, by their numbers. Each table is unpacked on first use. */
export class MeshTree implements Thesaurus {
  private readonly columns: Columns<unknown, MeshColumn>;
  private readonly tables: Partial<Record<MeshColumn, string[]>> = {};
  private nameKeys: Set<string> | undefined;

  constructor(packed: Uint8Array) {
    this.columns = new Columns(packed);
  }

  headingsFor(name: string, exploded: boolean): string[] {
    return this.find(name)
      .flatMap((descriptor) => [descriptor, ...(exploded ? this.allBelow(descriptor) : [])])
      .map((found) => this.keyOf(found));
  }

  /** Those with this name, or else with this entry term. There is seldom more than one. */
  find(name: string): number[] {
    const key = nameKey(name);
    const found = startingWith(this.lines('keys'), `${key}\t`).map(descriptorIn);
    const named = found.filter((descriptor) => this.keyOf(descriptor) === key);
    return named.length > 0 ? named : found;
  }

  nameOf(descriptor: number): string {
    return this.lines('names')[descriptor];
  }

  keyOf(descriptor: number): string {
    return this.lines('nameKeys')[descriptor];
  }

  /** Whether the key is a heading's own, and not an entry term's. */
  isName(key: string): boolean {
    return (this.nameKeys ??= new Set(this.lines('nameKeys'))).has(key);
  }

  detailsOf(descriptor: number): Details {
    return JSON.parse(this.lines('details')[descriptor]) as Details;
  }

  /** Below any of its places. What lies below a narrower heading's other places is not included, as in PubMed. */
  allBelow(descriptor: number): number[] {
    return this.fromEachPlace(descriptor, (place) => this.inTree(`${place}.`));
  }

  justBelow(descriptor: number): number[] {
    return this.fromEachPlace(descriptor, (place) => this.inTree(`${place}.`).filter((line) => !line.includes('.', place.length + 1)));
  }

  justAbove(descriptor: number): number[] {
    return this.fromEachPlace(descriptor, (place) => (place.includes('.') ? this.inTree(`${place.replace(/\.\d+$/, '')}\t`) : []));
  }

  lines(column: MeshColumn): string[] {
    return (this.tables[column] ??= this.columns.bytes(column).toString().split('\n').slice(0, -1));
  }

  private inTree(start: string): string[] {
    return startingWith(this.lines('tree'), start);
  }

  private fromEachPlace(descriptor: number, linesFrom: (treeNumber: string) => string[]): number[] {
    const [treeNumbers] = this.detailsOf(descriptor);
    return [...new Set(treeNumbers.flatMap(linesFrom).map(descriptorIn))];
  }
}
