import { createHash } from 'node:crypto';
import type { BackendOptions } from '../../corpus/backend';
import type { FileRecord, Job } from '../../corpus/build/batch';
import { Catalog } from '../../corpus/catalog';
import { discover, type Finding } from '../../corpus/files/discovery';
import { HeldBatch } from '../../corpus/held-batch';
import { readSettingsFor } from '../../corpus/settings';
import type { Entry } from './ledger';

/** The folder of documents at one moment. */
export interface Survey {
  root: string;
  settingsDir: string | undefined;
  findings: Map<string, Finding>;
  columns: Job['columns'];
  readers: string;
  digest: string;
}

export async function survey(options: BackendOptions, readers: string, watch: (folder: string) => void): Promise<Survey> {
  const settings = readSettingsFor(options);
  const { findings } = await discover(options.root, settings, watch);
  const digest = createHash('sha256').update(JSON.stringify(settings.columns));
  for (const finding of findings) digest.update(JSON.stringify(finding));
  return {
    root: options.root, settingsDir: options.settingsDir, findings, columns: settings.columns, readers,
    digest: digest.digest('base64url'),
  };
}

/** What separates the ledger from the folder. It decides which records are still true as the embedded index does. */
export class Differences {
  readonly entries: Map<string, Entry>;
  private readonly catalog: Catalog;

  /** Files that could not be read, or were read by another release, are read again only on demand: that interrupts everyone's counts. */
  constructor(
    readonly folder: Survey,
    entries: Entry[],
    isDemanded: boolean,
  ) {
    this.entries = new Map(entries.map((entry) => [entry.path, entry]));
    this.catalog = new Catalog(folder.root);
    const records = entries.flatMap(({ record, readers }) => {
      if (!record) return [];
      return isDemanded ? (readers === folder.readers ? record : []) : { ...record, retry: undefined };
    });
    this.hold(records, 'stored');
    this.catalog.setColumns(folder.columns);
    for (const [path, finding] of folder.findings) this.catalog.observe(path, finding, false);
    this.catalog.settleClaims();
  }

  get unsent(): Job['files'] {
    return this.catalog.missing;
  }

  /** Once nothing is unsent: the paths whose entries and documents must go. */
  get outdated(): string[] {
    const live = new Set([...this.catalog.batches.values()].flatMap((batch) => batch.liveFiles.map(({ path }) => path)));
    const isTrue = ({ path, reason }: Entry): boolean =>
      live.has(path) || (reason !== undefined && reason === this.folder.findings.get(path));
    return [...this.entries.values()].filter((entry) => !isTrue(entry)).map(({ path }) => path);
  }

  /** The entries still to be written for files that cannot be read at all. */
  get unnoted(): Entry[] {
    return [...this.folder.findings].flatMap(([path, reason]) =>
      typeof reason === 'string' && this.entries.get(path)?.reason !== reason ? [{ path, reason }] : []);
  }

  get isEmpty(): boolean {
    return this.unsent.length + this.outdated.length + this.unnoted.length === 0;
  }

  /** The folder's digest, if that alone shows every change. */
  get digest(): string | undefined {
    const isInDoubt = ({ record }: Entry): boolean =>
      record?.isRacy === true || record?.claims?.some(({ path }) => !this.folder.findings.has(path)) === true;
    return [...this.entries.values()].some(isInDoubt) ? undefined : this.folder.digest;
  }

  hold(files: FileRecord[], origin: 'stored' | 'read'): void {
    this.catalog.add(new HeldBatch(String(this.catalog.batches.size).padStart(9, '0'), { files, segments: [] }), origin);
  }
}
