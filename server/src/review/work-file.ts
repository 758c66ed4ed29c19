/** A JSON file of the user's own work. It is replaced whole, by one writer at a time, and never when it cannot be read. */
import { chmodSync, existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isObject } from '../text/json';
import { renameOver } from './rename-over';

export interface WorkFormat<Content extends object> {
  /** The file's `format`, and the latest `version` that this release knows. */
  name: string;
  version: number;
  empty(): Content;
  /** What is wrong with a file's content, if anything. */
  faultIn(content: Record<string, unknown>): string | undefined;
}

/** A lock that a killed process left is taken over after `stale` ms, so a writer keeps trying for longer than that. */
const LOCKING = { realpath: false, stale: 5000, retries: { retries: 150, minTimeout: 10, maxTimeout: 80, randomize: true } };

export class WorkFile<Content extends object> {
  /** The lock and the unfinished copy take the place of `.json` in `path`, which keeps them out of the index too. */
  constructor(
    readonly path: string,
    private readonly format: WorkFormat<Content>,
    private readonly readText: (path: string) => string,
  ) {}

  /** Empty if there is no file. Throws, with a message for the user, if there is one that cannot be read. */
  read(): Content {
    const { name, version, empty, faultIn } = this.format;
    if (!statSync(this.path, { throwIfNoEntry: false })) return empty();
    const damaged = (fault: string): Error =>
      new Error(`${basename(this.path)} cannot be read: ${fault}. It is left as it is; mend it or move it away.`);
    const text = this.readText(this.path);
    let content: unknown;
    try {
      content = JSON.parse(text);
    } catch {
      throw damaged(/^<{7} /m.test(text) ? 'it holds an unfinished git merge' : 'it is not valid JSON');
    }
    if (!isObject(content) || content.format !== name || !Number.isInteger(content.version)) {
      throw damaged(`it lacks "format": "${name}" or a "version"`);
    }
    if ((content.version as number) > version) {
      throw new Error(`${basename(this.path)} was written by a newer version of Boolean Query. It is left as it is; update to use it.`);
    }
    const fault = faultIn(content);
    if (fault) throw damaged(fault);
    return content as Content;
  }

  /** `change` alters the file's latest content in place, so keys that it does not know are kept. It may be called twice. */
  async update(change: (content: Content) => void): Promise<void> {
    if (!this.changed(change)) return;
    // Renaming over a link would cut it.
    const target = existsSync(this.path) ? realpathSync(this.path) : this.path;
    const beside = (extension: string): string => target.replace(/(?:\.json)?$/, extension);
    const { lock } = (await import('proper-lockfile')).default;
    const release = await lock(target, { ...LOCKING, lockfilePath: beside('.lock') });
    try {
      const content = this.changed(change);
      const { name: format, version } = this.format;
      if (content) await replace(target, beside('.tmp'), `${JSON.stringify({ format, version, ...content }, null, 2)}\n`);
    } finally {
      await release();
    }
  }

  private changed(change: (content: Content) => void): Content | undefined {
    const content = this.read();
    const before = JSON.stringify(content);
    change(content);
    return JSON.stringify(content) === before ? undefined : content;
  }
}

async function replace(path: string, temporary: string, text: string): Promise<void> {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  rmSync(temporary, { force: true });
  try {
    writeFileSync(temporary, text, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) chmodSync(temporary, mode);
    await renameOver(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
