import { has, membersOf } from '../../../index/bits';
import { fold } from '../../../text/characters';
import type { NamedDocument } from '../../questions/documents';
import type { Answerer } from './answerer';

export const wordsOf = (text: string): string[] => (text.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).map(fold);
/** Most names are ASCII, and need not be taken apart. */
const plain = (text: string): string => (/[^ -~]/.test(text) ? wordsOf(text).join(' ') : text.toLowerCase());

/** The ways in which a name can fit, the closest first. The closest that any document has is exact, unless it is the last. */
const FITS = ['id', 'key or file name', 'identifier', 'title', 'some words'] as const;
type Fit = (typeof FITS)[number];

/** The ids that a name may be, and how an id ends if the name is its key or its file's name. */
export function idsMeantBy(name: string): { ids: string[]; endings: string[] } {
  const path = name.replaceAll('\\', '/').replace(/^\.\//, '');
  // A name with accents may be stored in either Unicode form, and is typed in one.
  const paths = [...new Set([path, path.normalize('NFC'), path.normalize('NFD')])];
  return { ids: [name, ...paths], endings: [`#${name}`, ...paths.flatMap((end) => [`/${end}`, `!${end}`])] };
}

export const named: Answerer<'named'> = async ({ name, identifiers, query, limit }, inquiry) => {
  const words = wordsOf(name);
  const { ids, endings } = idsMeantBy(name);
  const fitOf = (id: string, title: string, isIdentified: boolean): Fit | undefined => {
    if (ids.includes(id)) return 'id';
    if (endings.some((ending) => id.endsWith(ending))) return 'key or file name';
    if (isIdentified) return 'identifier';
    const known = plain(`${title} ${id}`);
    if (!words.every((word) => known.includes(word))) return undefined;
    return words.length > 0 && wordsOf(title).join() === words.join() ? 'title' : 'some words';
  };

  const [plan, identifying] = [query, identifiers].map((asked) => asked && inquiry.planner.plan(asked));
  const byFit = new Map<Fit, NamedDocument[]>(FITS.map((fit) => [fit, []]));
  for (const matcher of inquiry.matchers) {
    if (inquiry.pacer.isDue()) await inquiry.pacer.pause();
    const { live, segment: { documents: table } } = matcher.view;
    const [matches, identified] = [plan, identifying].map((asked) => (asked ? matcher.documents(asked) : matcher.view.noDocuments()));
    for (const number of membersOf(live)) {
      const [id, title] = [table.idOf(number), table.titleOf(number)];
      const fit = fitOf(id, title, has(identified, number));
      if (fit) byFit.get(fit)!.push({ id, title, isExact: false, matches: has(matches, number) });
    }
  }
  const closest = FITS.find((fit) => byFit.get(fit)!.length > 0);
  if (closest && closest !== 'some words') for (const document of byFit.get(closest)!) document.isExact = true;
  const all = [...byFit.values()].flat();
  return { total: all.length, named: all.slice(0, limit) };
};
