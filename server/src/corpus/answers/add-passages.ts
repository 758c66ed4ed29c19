import { bitsOf } from '../../index/bits';
import type { Row } from '../../ranking/best';
import { paragraphsIn } from '../../ranking/collection';
import { highlightsOf } from '../../search/highlights';
import type { Plan } from '../../search/plan';
import type { Hit, SearchRequest } from '../backend';
import { bylineOf } from './documents/byline';
import { colourHighlights } from './documents/colours';
import { PassageCutter } from './documents/passage-cutter';
import { wholeWordsIn } from './documents/whole-words';
import type { Inquiry } from './inquiry';
import type { Sources } from './sources';

/** Highlights are found for many documents at once, but not for so many that they fill the memory. */
const DOCUMENTS_AT_ONCE = 500;

/** Gives each hit its byline and its passages, in which `plan` is highlighted. */
export async function addPassages(
  inquiry: Inquiry,
  sources: Sources,
  request: SearchRequest,
  plan: Plan,
  hits: [Row, Hit][],
): Promise<void> {
  const concepts = (request.concepts ?? []).map((concept) => inquiry.planner.plan(concept));
  const isWord = wholeWordsIn(inquiry);
  for (const matcher of inquiry.matchers) {
    const { view } = matcher;
    const byDocument = new Map<number, [Row, Hit][]>();
    for (const listed of hits) {
      if (listed[0].matcher === matcher && !byDocument.get(listed[0].document)?.push(listed)) byDocument.set(listed[0].document, [listed]);
    }
    // In stored order, neighbours share a compressed block.
    const waiting = [...byDocument.keys()].sort((a, b) => a - b);
    while (waiting.length > 0) {
      const some = waiting.splice(0, DOCUMENTS_AT_ONCE);
      const documents = bitsOf(view.segment.documents.size, some);
      const highlights = highlightsOf(matcher, plan, documents);
      colourHighlights(matcher, concepts, documents, highlights);
      for (const number of some) {
        if (inquiry.pacer.isDue()) await inquiry.pacer.pause();
        matcher.sizes.work.checkCancelled();
        const document = await sources.documentAt(view, number);
        if (!document) continue;
        const [cutter, found, byline] = [new PassageCutter(document, isWord), highlights.get(number)!, bylineOf(document)];
        for (const [{ unit }, hit] of byDocument.get(number)!) {
          hit.byline = byline;
          hit.passages = request.ranking.unit === 'document'
            ? cutter.best(found)
            : cutter.paragraph(found, paragraphsIn(view).placeOf(unit));
          // A view that colours concepts also marks them in each title.
          if (request.concepts && request.ranking.unit === 'document') hit.passages = cutter.withTitle(hit.passages, found);
        }
      }
    }
  }
}
