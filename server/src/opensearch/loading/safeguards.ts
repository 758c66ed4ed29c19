/** When a folder may change an index that others depend on. */
import type { BackendOptions, Demand } from '../../corpus/backend';
import { quantity } from '../../text/quantity';
import type { Entry } from './ledger';
import { isHere, loadedFrom, type Origin } from './origin';
import type { Survey } from './survey';

/** Someone who asks for indexing may have deleted this many files on purpose, whatever their share. */
const FEW_FILES = 100;

/** Another folder may take the index over only if it has the collection, so that a colleague's notes can never replace it. */
export function checkOrigin(options: BackendOptions, origin: Origin | undefined, entries: Entry[], folder: Survey, demand?: Demand): void {
  if (isHere(origin, options)) return;
  const { isMost, lost, share } = lossOf(entries, folder);
  const isFit = folder.findings.size > 0 && !isMost;
  if (isFit && demand?.replace) return;
  const refusal = `${loadedFrom(options.cluster!.index, origin)}, and was left as it is. Searching it needs no load.`;
  if (isFit) {
    const cost = lost > 0 ? ` It lacks ${share}, and those would be deleted from the index.` : '';
    throw new Error(`${refusal} If this folder should take its place, run "bquery index --replace".${cost}`);
  }
  const advice = ` This folder lacks ${share}. To load other documents, choose another "index" in bquery.json.`;
  throw new Error(refusal + (folder.findings.size > 0 ? advice : ''));
}

/** A drive that is not mounted looks just like files that were deleted. */
export function checkLosses(entries: Entry[], folder: Survey, demand: Demand | undefined): void {
  const { isMost, lost, share } = lossOf(entries, folder);
  if (!isMost || demand?.replace || (demand && folder.findings.size > 0 && lost <= FEW_FILES)) return;
  throw new Error(
    `${folder.root} lacks ${share} in the cluster's index, so the index was left as it is, and still counts them. ` +
      'If they are meant to be gone, run "bquery index --replace".',
  );
}

/** The loaded files that the folder lacks. */
function lossOf(entries: Entry[], { findings }: Survey): { lost: number; isMost: boolean; share: string } {
  const loaded = entries.filter(({ record, reason }) => (record ? record.formats : reason === undefined));
  const lost = loaded.filter(({ path }) => typeof findings.get(path) !== 'object').length;
  return { lost, isMost: lost > loaded.length / 2, share: `${lost.toLocaleString('en')} of the ${quantity(loaded.length, 'file')}` };
}
