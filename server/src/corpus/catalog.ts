import { join } from 'node:path';
import { SourceFile } from '../formats/source-file';
import { type Claim, type FileRecord, type Job, keyOfColumns, type Skipped } from './build/batch';
import { examine, type Finding } from './files/discovery';
import { isSameStamp, isSettled } from './files/stamp';
import type { HeldBatch } from './held-batch';

/** One batch's copy of a file. */
interface Copy {
  batch: HeldBatch;
  file: number;
  /** What an equal stamp shows: that the copy is true, that its hash must tell, or nothing. */
  trust: 'stamp' | 'hash' | 'none';
}

interface Entry {
  finding: Finding | undefined;
  /** Newest first. */
  copies: Copy[];
  chosen: Copy | undefined;
}

/** Matches the files on disk with the batches that hold them. Each file is served by its newest true copy. */
export class Catalog {
  readonly batches = new Map<string, HeldBatch>();
  /** Grows whenever what is served changes. */
  changes = 0;
  private readonly entries = new Map<string, Entry>();
  private readonly unserved = new Set<string>();
  /** The files with a copy that claims others. */
  private readonly claimants = new Set<string>();
  /** The files that are part of another's documents. */
  private claimed = new Set<string>();
  private columns = '';
  private readonly troubled = new Map<string, Skipped[]>();

  constructor(private readonly root: string) {}

  get paths(): Iterable<string> {
    return this.entries.keys();
  }

  /** The files that need to be read. */
  get missing(): Job['files'] {
    return [...this.unserved].map((path) => ({ path, stamp: this.entries.get(path)!.finding as FileRecord['stamp'] }));
  }

  /** The reasons why files are left out in whole or in part, by path. */
  get problems(): ReadonlyMap<string, Skipped[]> {
    return this.troubled;
  }

  /** Takes effect as each file is next observed. */
  setColumns(columns: Job['columns']): void {
    this.columns = keyOfColumns(columns);
  }

  /** Stored copies wait until their files are next observed. A copy that was read again only to save room never replaces a better one. */
  add(batch: HeldBatch, origin: 'stored' | 'read' | 'read again'): void {
    const isJustRead = origin !== 'stored';
    this.batches.set(batch.id, batch);
    batch.files.forEach(({ path, stamp, isRacy, retry, claims }, file) => {
      const entry = this.entryAt(path);
      const copy: Copy = { batch, file, trust: retry && origin !== 'read' ? 'none' : isRacy ? 'hash' : 'stamp' };
      if (claims) this.claimants.add(path);
      entry.copies.push(copy);
      if (entry.copies.length > 1) entry.copies.sort((a, b) => (a.batch.id < b.batch.id ? 1 : -1));
      // Opening the file was a later look at it than the scan's.
      if (origin === 'read') entry.finding = stamp;
      if (isJustRead) this.choose(path, entry, copy.trust === 'none' ? entry.chosen : copy);
    });
    if (isJustRead) this.settleClaims(true);
  }

  /** Notes what is at a path now. A file that was reported as touched is not trusted by its stamp. */
  observe(path: string, finding: Finding | undefined, wasTouched: boolean): void {
    const entry = this.entryAt(path);
    entry.finding = finding;
    for (const copy of entry.copies) {
      if (recordOf(copy).retry === 'at each scan') copy.trust = 'none';
      else if (wasTouched && copy.trust === 'stamp') copy.trust = 'hash';
    }
    this.choose(path, entry);
  }

  /** To follow observations: checks the files that others are made of, and keeps them from being documents too. */
  settleClaims(trustsChosen = false): void {
    if (!trustsChosen) this.distrustOutdatedMisses();
    const claimed = new Set<string>();
    for (const path of this.claimants) {
      const entry = this.entries.get(path);
      if (entry) this.choose(path, entry, trustsChosen ? entry.chosen : undefined);
      else this.claimants.delete(path);
      for (const claim of (entry?.chosen && recordOf(entry.chosen).claims) ?? []) {
        if (!claim.staysApart && !this.claimants.has(claim.path)) claimed.add(claim.path);
      }
    }
    const changed = [...claimed, ...this.claimed].filter((path) => claimed.has(path) !== this.claimed.has(path));
    this.claimed = claimed;
    for (const path of changed) if (this.entries.has(path)) this.choose(path, this.entries.get(path)!);
  }

  /** Forgets the batches that serve no file, and returns their ids. */
  dropUnused(): string[] {
    const unused = [...this.batches.values()].filter((batch) => !batch.isInUse);
    for (const batch of unused) {
      this.batches.delete(batch.id);
      for (const { path } of batch.files) {
        const entry = this.entries.get(path)!;
        entry.copies = entry.copies.filter((copy) => copy.batch !== batch);
        if (entry.copies.length === 0 && !entry.finding) this.entries.delete(path);
      }
    }
    return unused.map(({ id }) => id);
  }

  /** A file that was claimed in vain may since have arrived under its name in another letter case. */
  private distrustOutdatedMisses(): void {
    let present: Set<string> | undefined;
    const isPresent = (path: string): boolean => {
      present ??= new Set([...this.entries].filter(([, { finding }]) => typeof finding === 'object').map(([other]) => other.toLowerCase()));
      return present.has(path.toLowerCase());
    };
    for (const claimant of this.claimants) {
      for (const copy of this.entries.get(claimant)?.copies ?? []) {
        if (recordOf(copy).claims?.some(({ path, stamp }) => !stamp && isPresent(path))) copy.trust = 'none';
      }
    }
  }

  private entryAt(path: string): Entry {
    let entry = this.entries.get(path);
    if (!entry) this.entries.set(path, (entry = { finding: undefined, copies: [], chosen: undefined }));
    return entry;
  }

  private choose(path: string, entry: Entry, justRead?: Copy): void {
    const { finding, copies } = entry;
    const isFile = typeof finding === 'object' && !this.claimed.has(path);
    const chosen = isFile
      ? copies.find((copy) => isSameStamp(recordOf(copy).stamp, finding) && (copy === justRead || this.isTrue(copy)))
      : undefined;
    if (chosen !== entry.chosen) {
      entry.chosen?.batch.setLive(entry.chosen.file, false);
      chosen?.batch.setLive(chosen.file, true);
      entry.chosen = chosen;
      this.changes++;
    }
    if (isFile && !chosen) this.unserved.add(path);
    else this.unserved.delete(path);

    const problems = typeof finding === 'string' ? [{ path, reason: finding }] : chosen && recordOf(chosen).problems;
    if (problems?.[0].reason !== this.troubled.get(path)?.[0].reason) this.changes++;
    if (problems) this.troubled.set(path, problems);
    else this.troubled.delete(path);
    if (!finding && copies.length === 0) this.entries.delete(path);
  }

  private isTrue(copy: Copy): boolean {
    const { path, stamp, hash, columns = this.columns, claims } = recordOf(copy);
    if (columns !== this.columns || claims?.some((claim) => !this.isAsClaimed(claim))) return false;
    if (copy.trust !== 'hash') return copy.trust === 'stamp';
    const settled = isSettled(stamp);
    const isSame = hash !== undefined && hashOf(new SourceFile(join(this.root, path), path)) === hash;
    copy.trust = !isSame ? 'none' : settled ? 'stamp' : 'hash';
    return isSame;
  }

  /** A claimed file need not be in the corpus's own list, as when `bquery.json` leaves its folder out. */
  private isAsClaimed({ path, stamp, staysApart }: Claim): boolean {
    const finding = this.entries.get(path)?.finding ?? (staysApart ? undefined : examine(this.root, path));
    return typeof finding === 'object' ? stamp !== null && isSameStamp(stamp, finding) : stamp === null;
  }
}

function recordOf({ batch, file }: Copy): FileRecord {
  return batch.files[file];
}

/** A file that cannot be read matches nothing, so it is read again and gets its reason there. */
function hashOf(source: SourceFile): string | undefined {
  try {
    return source.hash();
  } catch {
    return undefined;
  }
}
