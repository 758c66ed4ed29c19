// What every benchmark starts from: a folder, corpora of the size asked for, and a language server.
import { mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox } from '../../support/cli.mjs';
import { LspClient, uriOf } from '../../support/lsp-client.mjs';
import { EDITING_CAPABILITIES } from '../../support/query-editor.mjs';
import { run } from './command.mjs';
import { sampleWords, seededRandom, writeFiles, writeRecords } from './corpora.mjs';

/** One serves a whole run, so that benchmarks share their corpora and indexes. */
export class Bench {
  sandbox = new Sandbox();
  #corpora = new Map();
  #clients = [];

  /** `corpus` is the user's own folder of files. */
  constructor({ corpus, scale, seed }) {
    Object.assign(this, { corpus, scale, seed });
  }

  /** A place for anything that is not a document. */
  path(name) {
    return join(this.sandbox.folder, name);
  }

  write(name, text) {
    writeFileSync(this.path(name), text);
    return this.path(name);
  }

  scaled(usual) {
    return Math.ceil(usual * this.scale);
  }

  /** A corpus that `write` fills, the first time that its name is asked for. */
  made(name, write) {
    if (!this.#corpora.has(name)) {
      mkdirSync(this.sandbox.path(name));
      write(this.sandbox.path(name));
      this.#corpora.set(name, this.sandbox.path(name));
    }
    return this.#corpora.get(name);
  }

  files() {
    return this.corpus ? realpathSync(this.corpus) : this.made('files', (root) => writeFiles(root, this.scaled(144)));
  }

  records() {
    return this.made('records', (root) => writeRecords(root, this.scaled(100_000)));
  }

  forgetIndexes() {
    rmSync(this.sandbox.cacheDir, { recursive: true, force: true });
  }

  words(root) {
    return sampleWords(root, seededRandom(this.seed));
  }

  /** Runs the command on a corpus, with the index that the language server uses. */
  command(root, ...args) {
    return run([...args, '--corpus', root], this.sandbox.env);
  }

  /** A language server with one open file. */
  async editor(root, text, env) {
    const client = await LspClient.start({ folders: [root], capabilities: EDITING_CAPABILITIES, env: { ...this.sandbox.env, ...env } });
    const uri = uriOf(join(root, 'benchmark.bq'));
    this.#clients.push(client);
    await client.open(uri, text);
    return { client, uri };
  }

  async closeEditors() {
    for (const client of this.#clients.splice(0)) await client.stop();
  }
}
