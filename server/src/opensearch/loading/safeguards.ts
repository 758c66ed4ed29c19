/** When a folder may change an index that others depend on. */
import type { BackendOptions, Demand } from '../../corpus/backend';
import { quantity } from '../../text/quantity';
import type { Entry } from './ledger';
import { isHere, loadedFrom, type Origin } from './origin';
import type { Survey } from './survey';

/** Someone who asks for indexing may have deleted this many files on purpose, whatever their share. */
const FEW_FILES = 100;

export function checkOrigin(options: BackendOptions, origin: Origin | undefined, { findings }: Survey, demand: Demand | undefined): void {
  if (isHere(origin, options) || (demand?.replace && findings.size > 0)) return;
  const advice = findings.size > 0
    ? ' If this folder has the whole collection and should take its place, run "bquery index --replace".'
    : '';
  throw new Error(`${loadedFrom(options.cluster!.index, origin)}, and was left as it is. Searching it needs no load.${advice}`);
}

/** A drive that is not mounted looks just like files that were deleted. */
export function checkLosses(entries: Entry[], { findings, root }: Survey, demand: Demand | undefined): void {
  const loaded = entries.filter(({ record, reason }) => (record ? record.formats : reason === undefined));
  const lost = loaded.filter(({ path }) => typeof findings.get(path) !== 'object').length;
  if (lost <= loaded.length / 2 || demand?.replace || (demand && findings.size > 0 && lost <= FEW_FILES)) return;
  throw new Error(
    `${root} lacks ${lost.toLocaleString('en')} of the ${quantity(loaded.length, 'file')} in the cluster's index, so the index was left as it is, and still counts them. ` +
      'If they are meant to be gone, run "bquery index --replace".',
  );
}
