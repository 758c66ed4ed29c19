import { hash } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { ALERT_SUFFIX } from '../../protocol/testing';
import { ALERT_FORMAT, type AlertState, type Unread } from '../../review/alert-format';
import { WorkFile } from '../../review/work-file';
import { lastLineOf } from '../../syntax/statement-order';
import type { OpenCorpus } from '../open-corpus';
import { keyOf } from '../query-key';
import { type QuerySource, readIfThere, readSavedQuery, Strategy } from '../strategy';
import { stampOf } from '../testing/lists';
import { evidenceFor, isIndexed, savedStrategy } from '../testing/search';
import { type Arrivals, noteArrivals } from './arrivals';

const NEVER = new AbortController().signal;

/** A search that stands watch. Any number of processes may check one: each arrival is given to only one of them. */
export class Alert {
  private readonly file: WorkFile<AlertState>;
  private imports: string[] = [];

  /** A saved search is read from disk at each check. One that has no file is remembered in the user's data folder. */
  constructor(
    private readonly source: Partial<QuerySource>,
    root: string,
  ) {
    const { path, text, dialect } = source;
    const name = `${hash('sha1', JSON.stringify([root, dialect, text]))}.bq`;
    const query = path ?? join(envPaths('bquery', { suffix: '' }).data, 'alerts', name);
    this.file = new WorkFile(query + ALERT_SUFFIX, ALERT_FORMAT, readSavedQuery);
  }

  get isOn(): boolean {
    return stampOf(this.file.path) !== '';
  }

  /** Throws if the alert's file cannot be read. */
  get unread(): Unread[] {
    return this.file.read().unread;
  }

  /** Changes whenever a check might give something else. Undefined while the index is unfinished. */
  stampIn(corpus: OpenCorpus): string | undefined {
    const paths = [this.file.path, this.source.path ?? [], this.imports].flat();
    return isIndexed(corpus) ? [corpus.status.version, ...paths.map((path) => stampOf(path))].join() : undefined;
  }

  /** What matches now is not news. If the alert is on already, this is a check. */
  start(corpus: OpenCorpus): Promise<Arrivals> {
    if (this.source.path === undefined) mkdirSync(dirname(this.file.path), { recursive: true });
    return this.check(corpus, true);
  }

  /** Adds what newly matches to the unread. Throws, and changes nothing, if the search cannot be run on a finished index. */
  async check(corpus: OpenCorpus, starts = false): Promise<Arrivals> {
    const { path, text = '', dialect } = this.source;
    if (path && !stampOf(path))
      throw new BrokenSearch(`${basename(path)} has gone. If it was renamed, rename ${basename(this.file.path)} to match.`);
    const strategy = path
      ? savedStrategy(path, corpus, dialect)
      : new Strategy({ text, dialect }, { readImport: readIfThere, fields: corpus.fields });
    this.imports = strategy.file.imports;
    const statement = lastLineOf(strategy.statements);
    if (!statement) throw new BrokenSearch('It has no search line.');
    if (!statement.runnable) throw new BrokenSearch(`Line #${statement.number} has an error. ${strategy.faultOf(statement)}`);
    const found = await (await evidenceFor({ corpus, signal: NEVER })).ask('matches', { query: statement.tree });
    const at = new Date().toISOString();
    let outcome: Arrivals = { arrived: [], widened: 0 };
    await this.file.update((state) => {
      if (starts) state.since ??= at;
      outcome = state.since ? noteArrivals(state, keyOf(statement.tree), found, at) : { arrived: [], widened: 0 };
    });
    return outcome;
  }

  async markRead(ids: string[]): Promise<void> {
    const read = new Set(ids);
    await this.file.update((state) => void (state.unread = state.unread.filter(({ id }) => !read.has(id))));
  }

  stop(): void {
    rmSync(this.file.path, { force: true });
  }
}

/** The search has an error, is empty or has gone. */
export class BrokenSearch extends Error {}
