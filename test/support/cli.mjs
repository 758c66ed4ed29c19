// Runs the built command on corpora in temporary folders.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const BQUERY = join(import.meta.dirname, '../../dist/bquery.js');

/** Documents on which `host /5 liab!`, `/s`, `/p` and `&` find 1, 2, 3 and 4. */
export const HOST_DOCUMENTS = {
  'near.txt': 'The host was liable to the guest.',
  'sentence.txt': 'The host of that long and noisy summer party was held liable.',
  'paragraph.txt': 'The host served wine to each guest all through the night. Nobody thought about liability.',
  'apart.txt': 'The hosts went home early on that cold evening.\n\nMuch later the court considered liability.',
  'other.txt': 'A contract needs an offer.',
};

/** A temporary folder with a corpus in `root`, and room beside it for indexes. */
export class Sandbox {
  /** `files` maps paths from the root to their text or bytes. */
  constructor(files = {}) {
    this.folder = realpathSync(mkdtempSync(join(tmpdir(), 'bquery-test-')));
    this.root = join(this.folder, 'corpus');
    this.cacheDir = join(this.folder, 'cache');
    /** Keeps the default index folder inside the sandbox on every system. */
    this.env = { ...process.env, FORCE_COLOR: undefined, HOME: this.cacheDir, XDG_CACHE_HOME: this.cacheDir, LOCALAPPDATA: this.cacheDir };
    mkdirSync(this.root);
    for (const [path, content] of Object.entries(files)) this.write(path, content);
  }

  path(path) {
    return join(this.root, path);
  }

  write(path, content) {
    mkdirSync(dirname(this.path(path)), { recursive: true });
    writeFileSync(this.path(path), content);
  }

  /** Runs `bquery` in the root, and gives its `status`, `stdout` and `stderr`. */
  run(args, { cwd = this.root, env, timeout } = {}) {
    return spawnSync(
      process.execPath, [BQUERY, ...args], { cwd, timeout, env: { ...this.env, ...env }, encoding: 'utf8', maxBuffer: 2 ** 28 },
    );
  }

  /** Runs `bquery` with `--json`, and gives what it printed, with its exit code as `status`. */
  json(args, options) {
    const { status, stdout, stderr } = this.run([...args, '--json'], options);
    if (!stdout) throw new Error(`bquery printed no JSON and exited with ${status}: ${stderr}`);
    return { ...JSON.parse(stdout), status };
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
