import type { Segment } from '../index/segment';
import { NUMBER } from '../query/labels';
import { IntList } from '../text/int-list';
import type { ValuesPlan } from './plan';
import { isNumberBetween } from './ranges';
import { type Spans, spansOf } from './spans';

/** Each wanted value, from its first word to its last. */
export function valueSpans({ labels, flows }: Segment, wanted: ValuesPlan['wanted']): Spans {
  const names = 'length' in wanted
    ? wanted
    : labels.startingWith(NUMBER).filter((label) => isNumberBetween(label.slice(NUMBER.length), wanted));
  const found = new IntList();
  for (const name of names) found.append(labels.flowsOf(name));
  const { starts } = flows.divisions;
  return spansOf(found.view().map((flow) => starts[flow]), found.view().map((flow) => starts[flow + 1] - 2), undefined, false);
}
