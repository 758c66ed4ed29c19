/** What keeps a small file from unpacking without end. */
import type { Reading } from '../format';
import type { Member } from '../member';
import { readDocuments } from '../read';
import { MOST_BYTES, type Source } from '../source';

const MOST_DEPTH = 20;
const MOST_MEMBERS = 500_000;
const BYTES_FOR_ANY_FILE = 2 ** 30;
const MOST_GROWTH = 100;

export async function* readMember(member: Member): AsyncIterable<Reading> {
  if (member.depth <= MOST_DEPTH) yield* readDocuments(member);
  else yield { path: member.path, problem: `it is inside more than ${MOST_DEPTH} archives and messages, the limit on nesting` };
}

const allowances = new WeakMap<Source, Allowance>();

/** What is left to unpack from one file on disk, shared by all the archives inside it. */
export class Allowance {
  private members = MOST_MEMBERS;
  private bytes: number;

  private constructor(file: Source) {
    this.bytes = Math.max(BYTES_FOR_ANY_FILE, file.size * MOST_GROWTH);
  }

  static of(source: Source): Allowance {
    if (source.parent) return Allowance.of(source.parent);
    if (!allowances.has(source)) allowances.set(source, new Allowance(source));
    return allowances.get(source)!;
  }

  takeMember(): void {
    if (this.members === 0) throw new Error('its members past the limit of 500,000 in one file are left out; unpack the archive');
    this.members--;
  }

  takeBytes(size: number): void {
    if (size > MOST_BYTES) throw new Error('it is larger than 512 MB, the limit for a member; unpack the archive');
    if (size > this.bytes) {
      throw new Error(`it is past the limit on what one file may unpack to (1 GB, or ${MOST_GROWTH} times its size); unpack the archive`);
    }
    this.bytes -= size;
  }
}
