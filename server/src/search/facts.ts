import { add, addAll, type Bits } from '../index/bits';
import { documentsOf } from './area';
import type { Fact } from './plan';
import type { SegmentView } from './segment-view';
import { valueSpans } from './values';

export function documentsWhere(view: SegmentView, fact: Fact): Bits {
  const { documents } = view.segment;
  const found = view.noDocuments();
  switch (fact.kind) {
    case 'dates':
      documents.forEachDate(fact.field, (document, from, to) =>
        fact.days.some((days) => days.from <= to && from <= days.to) && add(found, document));
      return found;
    case 'field':
      return addAll(found, view.documentsWith(fact.field, false));
    case 'labels':
      return documentsOf(view.segment, valueSpans(view.segment, fact.labels));
    case 'ids': {
      const ids = new Set(fact.ids);
      for (let document = 0; document < documents.size; document++) if (ids.has(documents.idOf(document))) add(found, document);
      return found;
    }
  }
}
