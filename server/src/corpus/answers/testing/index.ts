import { bitsOf, has, membersOf } from '../../../index/bits';
import type { Match, TestingQuestions } from '../../questions/testing';
import type { Answerers } from '../answerers';
import { matchesOf } from '../documents/filter';
import { numbersIn } from '../documents/numbers';

export function endingOf(name: string): string {
  const last = name.slice(Math.max(...['/', '\\', '#', '!'].map((mark) => name.lastIndexOf(mark))) + 1);
  return last.replace(/^0+|\..*/gs, '').normalize().toLowerCase();
}

export const TESTING_ANSWERS: Answerers<TestingQuestions> = {
  async matching({ queries, ids }, { planner, matchers, pacer }) {
    const plans = queries.map((query) => planner.plan(query));
    const found = plans.map((): string[] => []);
    for (const matcher of matchers) {
      const [table, numbers] = [matcher.view.segment.documents, numbersIn(matcher.view, ids)];
      if (numbers.length === 0) continue;
      const wanted = bitsOf(table.size, numbers);
      for (const [index, plan] of plans.entries()) {
        if (pacer.isDue()) await pacer.pause();
        const matches = matcher.documents(plan, wanted);
        for (const number of numbers) if (has(matches, number)) found[index].push(table.idOf(number));
      }
    }
    return { found };
  },

  async idsLike({ names }, { snapshot, pacer }) {
    const [endings, ids] = [new Set(names.map(endingOf)), [] as string[]];
    for (const { live, segment } of snapshot.views) {
      if (pacer.isDue()) await pacer.pause();
      for (const number of membersOf(live)) {
        const id = segment.documents.idOf(number);
        if (endings.has(endingOf(id))) ids.push(id);
      }
    }
    return { ids };
  },

  async matches(request, inquiry, sources) {
    const [matches, fingerprints] = [[] as Match[], new Set<string>()];
    for await (const [{ view }, found] of matchesOf(request, inquiry, sources)) {
      const [table, files] = [view.segment.documents, inquiry.snapshot.files.get(view)!];
      for (const number of membersOf(view.live)) {
        const { path, hash: fingerprint = '' } = files[table.files[number]];
        fingerprints.add(fingerprint);
        if (!has(found, number)) continue;
        const id = table.idOf(number);
        matches.push({ id, title: table.titleOf(number), part: id.slice(path.length), fingerprint });
      }
    }
    return { matches, fingerprints: [...fingerprints] };
  },
};
