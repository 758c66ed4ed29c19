import type { Ranking } from '../../../query/ranking';
import { Collection, type Totals } from '../../../ranking/collection';
import type { Plan } from '../../../search/plan';
import { EVERYTHING } from '../../reading/queries';
import type { ExcerptInquiry } from '../excerpt-inquiry';

/** The whole cluster's statistics, for ranking some of its documents. It counts no paragraphs, so their share is taken from those. */
export class WholeCollection extends Collection {
  override readonly size: number;
  override readonly words: number;
  override readonly averageLength: number;

  constructor(
    private readonly inquiry: ExcerptInquiry,
    unit: Ranking['unit'],
  ) {
    super(inquiry, unit);
    const { reader } = inquiry.whole;
    this.words = inquiry.lookUp('words', 1, async () => {
      const aggs = { words: { sum: { field: 'length' } } };
      return (await reader.search<{ words: { value: number } }>({ query: EVERYTHING, aggs })).aggregations.words.value;
    });
    const { documents } = reader.snapshot.provenance;
    this.size = unit === 'document' ? documents : Math.max(documents, Math.round(this.words / new Collection(inquiry, unit).averageLength));
    this.averageLength = this.words / this.size || 1;
  }

  override holdersOf(term: Plan): number {
    const holders = this.inquiry.lookUp(`holders ${term.id}`, 1, () => this.inquiry.whole.count(term));
    if (this.unit === 'document') return holders;
    const documents = new Collection(this.inquiry, 'document').holdersOf(term);
    return documents === 0 ? holders : Math.min(this.size, Math.round((holders * super.holdersOf(term)) / documents));
  }

  override totalsOf(term: Plan): Totals {
    const { whole, lookUp } = this.inquiry;
    const totals = lookUp<Totals>(`totals ${term.id}`, { occurrences: 1, most: 1 }, async () => {
      const body = {
        query: (await whole.matcher.frequency(term)).query,
        aggs: { tf: { stats: { script: 'Math.max(1, Math.round(_score.doubleValue()))' } } },
      };
      const { sum, max } = (await whole.reader.search<{ tf: { sum: number; max: number | null } }>(body)).aggregations.tf;
      return { occurrences: sum, most: max ?? 0 };
    });
    // The cluster counts a heading once in a document, however often it is there.
    const atHand = super.totalsOf(term);
    const most = Math.max(this.unit === 'document' ? totals.most : 0, atHand.most);
    return { occurrences: Math.max(totals.occurrences, atHand.occurrences), most };
  }
}
