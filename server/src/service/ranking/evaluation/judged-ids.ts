/** From the names that judgments give documents to their ids here. */
import type { Backend } from '../../../corpus/backend';
import { addToGroup } from '../../../text/groups';

/** The closest first: the id, a record's own key, the path without its ending, and the file's name with and without it. */
function namesOf(id: string): string[] {
  const keys = [...id.matchAll(/#/g)].map(({ index }) => id.slice(index + 1));
  const file = id.slice(Math.max(id.lastIndexOf('/'), id.lastIndexOf('!')) + 1);
  const bare = (path: string): string => path.replace(/\.[^./#]+$/, '');
  return [id, keys[0], keys.at(-1), bare(id), file, bare(file)].map((name) => name ?? id);
}

/** Letter case, the kind of slash and leading zeros are lost too easily to count, unless they are all that tells two apart. */
function loosely(name: string): string {
  return name.normalize().toLowerCase().replaceAll('\\', '/').replace(/^\.\/|^0+(?=\d+$)/, '');
}

/** For each name, the documents that it fits best: usually one, and none if the corpus lacks it. */
export async function idsByName(names: ReadonlySet<string>, backend: Backend, signal?: AbortSignal): Promise<Map<string, string[]>> {
  const { ids } = await backend.ask('ids', { query: { kind: 'everything', range: { start: 0, end: 0 }, files: undefined } }, signal);
  return bestFits(names, ids);
}

/** The same among some ids. */
export function bestFits(names: ReadonlySet<string>, ids: string[]): Map<string, string[]> {
  const spellings = new Map<string, string[]>();
  for (const name of names) addToGroup(spellings, loosely(name), name);
  const best = new Map([...names].map((name) => [name, { distance: Infinity, ids: [] as string[] }]));
  for (const id of ids) {
    namesOf(id).forEach((own, place, all) => {
      for (const name of all.indexOf(own) === place ? (spellings.get(loosely(own)) ?? []) : []) {
        const [found, distance] = [best.get(name)!, place + (own === name ? 0 : all.length)];
        if (distance < found.distance) best.set(name, { distance, ids: [id] });
        else if (distance === found.distance) found.ids.push(id);
      }
    });
  }
  return new Map([...best].map(([name, found]) => [name, found.ids]));
}
