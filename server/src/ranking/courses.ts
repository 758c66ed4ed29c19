/** Which documents feedback learns from, and how far it trusts them. */
import type { Example, Teaching } from './feedback';

export type Place = Pick<Example, 'matcher' | 'document'>;

export interface Course extends Teaching {
  examples: Omit<Example, 'words'>[];
}

/** How many results are taken as relevant. */
export const TOP = 10;
/** In words, about an abstract. A shorter document says less about its subject. */
const TELLING_LENGTH = 100;
/** What the documents marked as not relevant count for, as against the relevant ones, and by themselves. */
const AGAINST = 0.15;
const AGAINST_ALONE = 0.3;
const MOST_STRENGTH = 5;

/** The first result counts twice as much as the second, and three times as much as the third. */
export function courseOfTop(top: Place[]): Course {
  const whole = top.reduce((sum, _, index) => sum + 1 / (index + 1), 0);
  const examples = top.map(({ matcher, document }, index) => ({ matcher, document, weight: 1 / (index + 1) / whole }));
  return { examples, words: 20, strength: 1, agreement: Math.min(2, top.length), certain: 0 };
}

/** It learns nothing where the top results are all that there is, and little from very short ones. */
export function cautiousCourse(top: Place[], found: number): Course {
  const course = courseOfTop(found > TOP ? top : []);
  const lengthOf = ({ matcher, document }: Place): number => matcher.view.segment.documents.lengthOf(document);
  const length = course.examples.reduce((sum, example) => sum + example.weight * lengthOf(example), 0);
  return { ...course, strength: course.strength * Math.min(1, length / TELLING_LENGTH) };
}

/** The more documents are marked relevant, the more they outweigh the query. */
export function courseOfMarks(relevant: Place[], irrelevant: Place[]): Course {
  const evenly = (places: Place[], weight: number): Course['examples'] =>
    places.map((place) => ({ ...place, weight: weight / places.length }));
  const teaching = { words: 40, certain: relevant.length };
  if (relevant.length === 0) {
    return { ...teaching, examples: evenly(irrelevant, 1), strength: -AGAINST_ALONE, agreement: Math.min(2, irrelevant.length) };
  }
  const strength = Math.min(1.5 * Math.sqrt(relevant.length), MOST_STRENGTH);
  return { ...teaching, examples: [...evenly(relevant, 1), ...evenly(irrelevant, -AGAINST)], strength, agreement: 1 };
}
