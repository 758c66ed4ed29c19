/** A query file and its imports as git has them. */
import { spawnSync } from 'node:child_process';
import { basename, dirname, isAbsolute, posix, relative, sep } from 'node:path';
import { LRUCache } from 'lru-cache';
import { decode } from '../../formats/encoding';
import { MOST_FILE_BYTES } from '../../syntax/limits';
import { readIfThere, Strategy } from '../strategy';

const TIME_LIMIT_MS = 10_000;
/** A repository's own settings could name programs to run, or a host to fetch from. */
const SAFELY = ['--no-pager', '-c', 'core.fsmonitor=false', '-c', 'protocol.allow=never'];
const ENVIRONMENT = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none', GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };

/** By commit and path. A commit never changes. */
const texts = new LRUCache<string, { text?: string }>({ max: 100 });

export interface Committed {
  strategy: Strategy;
  /** Short. */
  commit: string;
  notes: string[];
}

/** Throws, with a message for the user, if git has no such file. */
export function committed({ source, surroundings }: Strategy, revision: string): Committed {
  if (source.path === undefined) throw new Error('This search is not saved in a file, so git has no earlier version of it.');
  const [folder, name] = [dirname(source.path), basename(source.path)];
  const place = git(folder, ['rev-parse', '--show-prefix']);
  if (!place.output)
    throw new Error(
      place.reason.includes('not a git repository') ? `${name} is not in a git repository.` : `git says: ${place.reason}`,
    );
  const prefix = String(place.output).replace(/\n$/, '');
  const commit = git(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`])
    .output?.toString()
    .trim();
  if (!commit) throw new Error(revision === 'HEAD' ? 'Nothing has been committed yet.' : `git knows no commit "${revision}".`);

  const notes: string[] = [];
  const read = (path: string): string | undefined => {
    const steps = relative(folder, path);
    const inRepository = posix.join(prefix, steps.replaceAll(sep, '/'));
    if (!isAbsolute(steps) && !inRepository.startsWith('../')) return textOf(folder, `${commit}:${inRepository}`);
    notes.push(`${basename(path)} is outside the repository, so it is read as it is now.`);
    return readIfThere(path);
  };
  const text = read(source.path);
  if (text === undefined) throw new Error(`${name} is not in ${revision === 'HEAD' ? 'the last commit' : `commit ${revision}`}.`);
  return { strategy: new Strategy({ ...source, text }, { ...surroundings, readImport: read }), commit: commit.slice(0, 7), notes };
}

/** The stored bytes, which pass through none of the repository's filters. */
function textOf(folder: string, object: string): string | undefined {
  if (!texts.has(object)) {
    const { output = Buffer.alloc(0) } = git(folder, ['cat-file', '--batch', '--follow-symlinks'], `${object}\n`);
    const start = output.indexOf('\n') + 1;
    const size = /^[\da-f]+ blob (\d+)\n$/.exec(output.toString('latin1', 0, start))?.[1];
    texts.set(object, { text: size && [...decode([output.subarray(start, start + Number(size))])].join('') });
  }
  return texts.get(object)!.text;
}

function git(folder: string, args: string[], input?: string): { output?: Buffer; reason: string } {
  // A hook's variables would name another repository.
  const env = { ...process.env, ...ENVIRONMENT, GIT_DIR: undefined, GIT_WORK_TREE: undefined };
  // Windows looks for a program in the working folder first, so that is never the user's.
  const options = {
    cwd: dirname(process.execPath),
    env,
    input,
    timeout: TIME_LIMIT_MS,
    maxBuffer: 4 * MOST_FILE_BYTES,
    windowsHide: true,
  };
  const { status, stdout, stderr, error } = spawnSync('git', ['-C', folder, ...SAFELY, ...args], options);
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT')
    throw new Error('Comparing with a commit needs git, which is not installed.');
  if (!stdout || (error && !status)) throw new Error(`git could not be run: ${error?.message}`);
  return {
    output: status === 0 ? stdout : undefined,
    reason: String(stderr)
      .split('\n')[0]
      .replace(/^fatal: /, ''),
  };
}
