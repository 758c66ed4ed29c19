/** What is true of whole documents and whole values: their files, dates, labels and numbers. */
import type { Bound, FileScope } from '../../query/model';
import { PastLimit } from '../../search/in-parts';
import type { Bounds, Fact, ValuesPlan } from '../../search/plan';
import { matcherOf, plainPathOf } from '../../text/globs';
import type { Reader } from '../reading/reader';
import { ALL, among, and, type Filter, NONE, not, or, single, type Verdict } from './filters';
import { labelKey, numberKey, placeKey } from './keys';

const MOST_PATHS = 1_000_000;
const LAST_DAY = 99_999_999;

export function documentsWhere(fact: Fact): Filter {
  switch (fact.kind) {
    case 'dates':
      return or(fact.days.map(({ from, to }) => {
        const [gte, lte] = [from, to].map((day) => Math.max(0, Math.min(day, LAST_DAY))).sort((a, b) => a - b);
        // Only a date that spans both ends is after the start of a backward range and before its end.
        return single({ range: { [`days.${fact.field}`]: { gte, lte, relation: from <= to ? 'intersects' : 'contains' } } });
      }));
    case 'field':
      return among('fields', [fact.field]);
    case 'labels':
      return among('labels', fact.labels.map(labelKey));
    case 'ids':
      return among('id', fact.ids);
  }
}

/** Labels are asked for only in the fields that have them. */
export function verdictOnValues({ wanted, conditions: { fields, capitals } }: ValuesPlan): Verdict {
  const searched = fields === undefined || fields === 'all' ? [undefined] : fields;
  const inFields = (bounds: Bounds): Filter => or(searched.map((field) => numbersIn(field, bounds)));
  if ('length' in wanted) {
    const labelled = documentsWhere({ kind: 'labels', labels: wanted });
    return capitals.length > 0 ? { sure: NONE, doubtful: labelled } : { sure: labelled, doubtful: NONE };
  }
  // The cluster has a long run of digits only roughly.
  const isRough = (bound?: Bound): boolean => bound !== undefined && Math.abs(Number(bound.value)) > Number.MAX_SAFE_INTEGER;
  const [inner, outer] = [false, true].map((included) => {
    const [from, to] = [wanted.from, wanted.to].map((bound) => (isRough(bound) ? { ...bound!, included } : bound));
    return inFields({ from, to });
  });
  if (capitals.length > 0) return { sure: NONE, doubtful: outer };
  return { sure: inner, doubtful: isRough(wanted.from) || isRough(wanted.to) ? outer : NONE };
}

function numbersIn(field: string | undefined, { from, to }: Bounds): Filter {
  const [least, most] = [Number(from?.value ?? -Infinity), Number(to?.value ?? Infinity)];
  if (!(least <= most)) return NONE;
  const [above, below] = [from?.included === false ? 'gt' : 'gte', to?.included === false ? 'lt' : 'lte'];
  return single({ range: { numbers: { [above]: numberKey(field, least), [below]: numberKey(field, most) } } });
}

export async function documentsIn(reader: Reader, files: NonNullable<FileScope>): Promise<Filter> {
  const matching = async (globs: string[]): Promise<Filter> => or(await Promise.all(globs.map((glob) => documentsMatching(reader, glob))));
  const wanted = files.filter((glob) => !glob.startsWith('!'));
  const unwanted = await matching(files.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return and([wanted.length > 0 || files.length === 0 ? await matching(wanted) : ALL, not(unwanted)]);
}

/** A plain folder or file is one keyword. For any other glob, the paths in its folder are listed and tested here. */
async function documentsMatching(reader: Reader, glob: string): Promise<Filter> {
  const names = plainPathOf(glob).split('/');
  const plain = names.findIndex((name) => /[*?()[\]{}+@!|"^$]|^\.{0,2}$/.test(name));
  const folder = plain === 0 ? ALL : among('places', [placeKey(names.slice(0, plain < 0 ? undefined : plain).join('/'))]);
  if (plain < 0 || ['**', '.'].includes(names.join('/')) || names.slice(plain).join('/') === '**') return folder;
  // Without its "!", a glob may still start with another, which is then part of a name.
  const [matches, paths] = [matcherOf([`./${names.join('/')}`]), [] as string[]];
  let tested = 0;
  for await (const [path] of reader.buckets(folder.query, 'path')) {
    if (matches(path)) paths.push(path);
    if (++tested <= MOST_PATHS) continue;
    const most = MOST_PATHS.toLocaleString('en');
    throw new PastLimit(`"${glob}" must be tried on more than ${most} files, which is the limit on a cluster. Name folders instead.`);
  }
  return among('path', paths);
}
