/** One load: it chooses the index to write to, brings it into line with the folder, checks it and puts it in use. */
import type { BackendOptions, Demand } from '../../corpus/backend';
import { indexDefinition } from '../matching/encoding';
import type { Indexes } from './indexes';
import { Lease } from './lease';
import { type Entry, Ledger, problemsOf, type Summary } from './ledger';
import { isHere, loadedFrom, originOf } from './origin';
import { checkLosses, checkOrigin } from './safeguards';
import { Differences, type Survey } from './survey';
import { type Loader, Transfer } from './transfer';
import { wordRules } from './word-rules';

const MOST_FIELDS = 10_000;

/** `look` surveys the folder. It is called again once the lease is held, which can take long. */
export async function load(
  options: BackendOptions,
  loader: Loader,
  look: () => Promise<Survey>,
  demand: Demand | undefined,
): Promise<void> {
  const { indexes, cluster } = loader;
  // Someone who may not load is told so before anything is written.
  const before = await currentOf(indexes);
  if (!before && (await look()).findings.size === 0) throw new Error(`${options.root} has no documents to load.`);
  if (before && !isHere(before.summary?.origin, options)) {
    const entries = (await indexes.hasLedger()) ? await before.ledger.entries() : [];
    checkOrigin(options, before.summary?.origin, entries, await look(), demand);
  }

  await Lease.during(indexes, async (lease) => {
    const [current, folder] = [await currentOf(indexes), await look()];
    if (!demand && current?.summary?.rules !== wordRules()) return;
    await indexes.refresh(indexes.ledger);
    const entries = (await current?.ledger.entries()) ?? [];
    if (current) checkOrigin(options, current.summary?.origin, entries, folder, demand);
    checkLosses(entries, folder, demand);

    const layout = { origin: originOf(options), rules: wordRules(), shards: demand ? cluster.shards : current?.summary?.shards };
    const fits = (summary: Summary | undefined): boolean => summary?.rules === layout.rules && summary.shards === layout.shards;

    const fill = async (ledger: Ledger, known: Entry[]): Promise<boolean> => {
      const differences = new Differences(folder, known, demand !== undefined);
      const summary = await ledger.summary();
      if (!summary?.complete || !differences.isEmpty) {
        await ledger.writeSummary(lease.alias, { ...totalsOf(known), fields: summary?.fields ?? [], ...layout, complete: false });
        // A first load can be searched as it goes.
        if (!current) await lease.changeAliases([{ add: { index: ledger.index, alias: indexes.name } }]);
        await new Transfer(loader, lease, ledger, differences).run();
      }
      await Promise.all([indexes.refresh(ledger.index), indexes.refresh(indexes.ledger)]);
      const [totals, { documents, fields }] = [totalsOf([...differences.entries.values()]), await contentsOf(indexes, ledger.index)];
      const complete = documents === totals.documents;
      await ledger.writeSummary(lease.alias, { ...totals, fields, ...layout, complete, digest: differences.digest });
      return complete;
    };

    const begun = demand &&
      (await unfinishedRebuild(indexes, current?.ledger.index, (summary) => fits(summary) && isHere(summary.origin, options)));
    if (current && fits(current.summary) && !demand?.rebuild && !begun) {
      if (demand) await indexes.applyReplicas(current.ledger.index);
      if (await fill(current.ledger, entries)) return;
      if (!demand) {
        throw new Error('The cluster does not hold just the documents that were sent to it. Run "bquery index" to load them again.');
      }
    }
    const next = begun ?? new Ledger(indexes, await indexes.createGeneration(indexDefinition()));
    const isWhole = await fill(next, await next.entries());
    await keepOnly(indexes, lease, isWhole ? next.index : current?.ledger.index);
    if (!isWhole) {
      throw new Error(
        'The cluster does not hold just the documents that were sent to it, so the new index was not put in use. Run "bquery index" again.',
      );
    }
  });
}

/** Deletes all that is ours under the name. */
export async function clear(options: BackendOptions, indexes: Indexes): Promise<void> {
  const check = async (): Promise<void> => {
    const current = await currentOf(indexes);
    const origin = current?.summary?.origin;
    if (current && !isHere(origin, options)) throw new Error(`${loadedFrom(indexes.name, origin)}, and can be deleted only from there.`);
  };
  await check();
  if (!(await indexes.hasLedger()) && (await indexes.generations()).length === 0) return;
  await Lease.during(indexes, async (lease) => {
    await check();
    await keepOnly(indexes, lease, undefined);
    await indexes.connection.request({ method: 'DELETE', path: `/${indexes.ledger}` });
  });
}

async function currentOf(indexes: Indexes): Promise<{ ledger: Ledger; summary: Summary | undefined } | undefined> {
  const index = await indexes.current();
  const ledger = index === undefined ? undefined : new Ledger(indexes, index);
  return ledger && { ledger, summary: await ledger.summary() };
}

async function unfinishedRebuild(
  indexes: Indexes,
  current: string | undefined,
  fits: (summary: Summary) => boolean,
): Promise<Ledger | undefined> {
  for (const index of await indexes.generations()) {
    const ledger = new Ledger(indexes, index);
    const summary = index === current ? undefined : await ledger.summary();
    if (summary && fits(summary)) return ledger;
  }
  return undefined;
}

/** In one step, the name comes to stand for `kept`, and our other indexes of documents go. */
async function keepOnly(indexes: Indexes, lease: Lease, kept: string | undefined): Promise<void> {
  const others = (await indexes.generations()).filter((index) => index !== kept);
  await lease.changeAliases([
    ...(kept ? [{ add: { index: kept, alias: indexes.name } }] : []), ...others.map((index) => ({ remove_index: { index } })),
  ]);
  for (const index of others) await new Ledger(indexes, index).erase(lease.alias);
}

function totalsOf(entries: Entry[]): Pick<Summary, 'documents' | 'files' | 'skipped' | 'formats'> {
  const totals = {
    documents: 0,
    files: 0,
    skipped: new Set(entries.flatMap(problemsOf).map(({ path }) => path)).size,
    formats: {} as Summary['formats'],
  };
  for (const { record } of entries) {
    const counts = Object.entries(record?.formats ?? {});
    if (counts.length > 0) totals.files++;
    for (const [format, count] of counts) {
      totals.formats[format] = (totals.formats[format] ?? 0) + count;
      totals.documents += count;
    }
  }
  return totals;
}

async function contentsOf(indexes: Indexes, index: string): Promise<Pick<Summary, 'documents' | 'fields'>> {
  type Reply = { hits: { total: { value: number } }; aggregations: Record<string, { buckets: { key: string }[] }> };
  const aggs = Object.fromEntries(['fields', 'dated'].map((field) => [field, { terms: { field, size: MOST_FIELDS } }]));
  const { hits, aggregations } = await indexes.search<Reply>(index, { size: 0, track_total_hits: true, aggs });
  const fields = Object.values(aggregations).flatMap(({ buckets }) => buckets.map(({ key }) => key));
  return { documents: hits.total.value, fields: [...new Set(fields)].sort() };
}
