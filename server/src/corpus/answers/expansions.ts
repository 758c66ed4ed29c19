import type { Query, Term } from '../../query/model';
import { needsSlots } from '../../search/conditions';
import type { Pattern, Step, TermPlan } from '../../search/plan';
import * as nodes from '../../search/plan-nodes';
import { planTerm } from '../../search/plan-term';
import { BARE, contextInside } from '../../search/planner';
import type { Expansion } from '../backend';
import type { Inquirer } from './inquirer';
import type { Inquiry } from './inquiry';

/** For each word of a term, the corpus's words that it matches. `query` is the term inside its fields and functions. */
export async function expansionsOf(inquiry: Inquirer, term: Term, query: Query, limit: number): Promise<Expansion[]> {
  let context = BARE;
  for (let around = query; 'operand' in around; around = around.operand) context = contextInside(around, context);
  const plan = planTerm({ ...term, stopWords: undefined }, context);
  // One word of a phrase is not the whole of a value.
  const conditions = plan.length === 1
    ? plan.conditions
    : { ...plan.conditions, anchor: undefined, key: `${plan.conditions.key} unanchored` };
  const expansions: Expansion[] = [];
  for (const step of plan.steps.filter(({ from, to }) => to === from + 1)) {
    const counts = await inquiry.documentsByWord({ ...plan, conditions }, step);
    const words = [...counts].filter(([, documents]) => documents > 0).map(([word, documents]) => ({ word, documents }));
    expansions.push({
      total: words.length, words: words.sort((a, b) => b.documents - a.documents || (a.word < b.word ? -1 : 1)).slice(0, limit),
    });
  }
  return expansions;
}

export async function documentsByWord(
  { matchers, pacer }: Inquiry,
  { conditions }: TermPlan,
  { words }: Step,
): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const matcher of matchers) {
    const { view, sizes } = matcher;
    const { plain, extras } = sizes.entriesOf(words);
    const entriesByWord = new Map<string, number[]>();
    for (const entry of [...plain, ...extras]) {
      const word = view.segment.dictionary.wordAt(entry);
      if (!entriesByWord.get(word)?.push(entry)) entriesByWord.set(word, [entry]);
    }
    for (const [text, entries] of entriesByWord) {
      if (pacer.isDue()) await pacer.pause();
      sizes.work.checkCancelled();
      const alone = (): TermPlan => nodes.term(
        1,
        [{ from: 0, to: 1, words: nodes.words(new Map<string, Pattern>([[text, { kind: 'word', text }]]), words.inAnyField) }],
        conditions,
      );
      const documents = needsSlots(conditions)
        ? matcher.match(alone(), undefined)
        : matcher.inFiles(matcher.holding(entries), conditions.files);
      counts.set(text, (counts.get(text) ?? 0) + view.countLive(documents));
    }
  }
  return counts;
}
