/**
 * The index on disk: a folder of batches, each complete in one file. There is no list of them and no lock.
 * Any process may add or delete any batch at any time, since a batch is used only for files that still match it.
 */
import { createHash, randomBytes } from 'node:crypto';
import { realpathSync } from 'node:fs';
import fs, { type FileHandle } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import envPaths from 'env-paths';
import { comparablePath } from '../text/paths';
import type { BackendOptions } from './backend';
import type { Batch } from './build/batch';

const FILE_NAME = /^([\da-z]{9}-[\da-f]{12})\.bqindex(?:\.(\d+)\.tmp)?$/;
/** Before each block: its length and its checksum. */
const FRAME = 8;
const ABANDONED_MS = 30_000;

interface Contents {
  version: string;
  files: Batch['files'];
  checksums: number[];
}

/** An editor says `c:` where a shell says `C:`, and keeps links that a shell follows. `clear` must find the index of both. */
function trueName(folder: string): string {
  try {
    return comparablePath(realpathSync.native(folder));
  } catch {
    return comparablePath(dirname(folder) === folder ? folder : join(trueName(dirname(folder)), basename(folder)));
  }
}

export function indexFolderOf({ root, settingsDir = root, indexDir, cacheDir }: BackendOptions): string {
  const home = trueName(settingsDir);
  const digest = createHash('sha1').update(home).digest('hex').slice(0, 12);
  const name = `${basename(root === settingsDir ? home : comparablePath(root)).slice(0, 40)}-${digest}`;
  return indexDir ?? join(cacheDir ?? envPaths('bquery', { suffix: '' }).cache, name);
}

let latest = 0;

/** Later ids sort later, so that all processes prefer the same batch. */
export function newBatchId(after = ''): string {
  latest = Math.max(Date.now(), latest + 1, (parseInt(after, 36) || 0) + 1);
  return `${latest.toString(36).padStart(9, '0')}-${randomBytes(6).toString('hex')}`;
}

export class Store {
  constructor(
    readonly folder: string,
    private readonly version: string,
  ) {}

  /** The ids of the batches. It also clears away what a killed process was writing. */
  async list(): Promise<string[]> {
    const ids: string[] = [];
    for (const [name, id, writer] of await this.ownFiles()) {
      if (!writer) ids.push(id);
      else if (await this.isAbandoned(name, Number(writer))) await this.delete(name);
    }
    return ids;
  }

  /** Undefined for a batch that is gone, damaged or from another version. */
  async load(id: string): Promise<Batch | undefined> {
    let file: FileHandle | undefined;
    try {
      file = await fs.open(join(this.folder, `${id}.bqindex`));
      const { size } = await file.stat();
      const { version, files, checksums } = JSON.parse(inflateRawSync(await readBlock(file, size)).toString()) as Contents;
      if (version !== this.version) return undefined;
      const segments: Uint8Array[] = [];
      for (const checksum of checksums) segments.push(await readBlock(file, size, checksum));
      return { files, segments };
    } catch {
      return undefined;
    } finally {
      await file?.close().catch(() => undefined);
    }
  }

  async save(id: string, { files, segments }: Batch): Promise<void> {
    await fs.mkdir(this.folder, { recursive: true, mode: 0o700 });
    // A folder that holds anything else is the user's, and keeps its permissions; our files are private anyway.
    if ((await fs.readdir(this.folder)).every((name) => FILE_NAME.test(name))) await fs.chmod(this.folder, 0o700).catch(() => undefined);
    const checksums = segments.map((segment) => crc32(segment));
    const contents = deflateRawSync(JSON.stringify({ version: this.version, files, checksums } satisfies Contents), { level: 1 });
    const blocks = [...framed(contents, crc32(contents)), ...segments.flatMap((segment, index) => framed(segment, checksums[index]))];
    const unfinished = `${id}.bqindex.${process.pid}.tmp`;
    try {
      await fs.writeFile(join(this.folder, unfinished), blocks, { mode: 0o600, flag: 'wx' });
      await fs.rename(join(this.folder, unfinished), join(this.folder, `${id}.bqindex`));
    } catch (error) {
      await this.delete(unfinished);
      throw error;
    }
  }

  remove(id: string): Promise<void> {
    return this.delete(`${id}.bqindex`);
  }

  async clear(): Promise<void> {
    for (const [name] of await this.ownFiles()) await fs.rm(join(this.folder, name), { force: true });
  }

  private async ownFiles(): Promise<RegExpExecArray[]> {
    const names = await fs.readdir(this.folder).catch(() => []);
    return names.map((name) => FILE_NAME.exec(name)).filter((match) => match !== null);
  }

  /** A file that stays is harmless, and is tried again when it is next listed. */
  private async delete(name: string): Promise<void> {
    await fs.rm(join(this.folder, name), { force: true }).catch(() => undefined);
  }

  private async isAbandoned(name: string, writer: number): Promise<boolean> {
    try {
      // Signal 0 only asks whether the process exists.
      process.kill(writer, 0);
      return Date.now() - (await fs.stat(join(this.folder, name))).mtimeMs > ABANDONED_MS;
    } catch {
      return true;
    }
  }
}

function framed(block: Uint8Array, checksum: number): Uint8Array[] {
  const frame = Buffer.alloc(FRAME);
  frame.writeUInt32LE(block.length, 0);
  frame.writeUInt32LE(checksum, 4);
  return [frame, block];
}

async function readBlock(file: FileHandle, fileSize: number, expected?: number): Promise<Buffer> {
  const read = async (length: number): Promise<Buffer> => {
    if (length > fileSize) throw new Error('The block is longer than its file.');
    const bytes = Buffer.allocUnsafeSlow(length);
    if ((await file.read(bytes, 0, length, null)).bytesRead < length) throw new Error('The block is cut short.');
    return bytes;
  };
  const frame = await read(FRAME);
  const [block, checksum] = [await read(frame.readUInt32LE(0)), frame.readUInt32LE(4)];
  if (crc32(block) !== checksum || checksum !== (expected ?? checksum)) throw new Error('The block is damaged.');
  return block;
}
