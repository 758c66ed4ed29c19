import { addToGroup } from '../../text/groups';
import type { CountedLine } from './batch';

/** A note on more lines than this is given once, below the table. */
const MOST_REPEATS = 3;

/** Each with the numbers of its lines. */
export function commonCaveats(lines: CountedLine[]): Map<string, number[]> {
  const uses = new Map<string, number[]>();
  for (const { number, caveats } of lines) for (const caveat of caveats) addToGroup(uses, caveat, number);
  return new Map([...uses].filter(([, numbers]) => numbers.length > MOST_REPEATS));
}
