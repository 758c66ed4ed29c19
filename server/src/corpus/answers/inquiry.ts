import type { Query } from '../../query/model';
import type { Ranking } from '../../query/ranking';
import { Collection } from '../../ranking/collection';
import { Matcher } from '../../search/matcher';
import type { Plan, Step, TermPlan } from '../../search/plan';
import type { SegmentView } from '../../search/segment-view';
import type { Cancellation } from '../../search/work';
import { isExtra } from '../../text/vocabulary';
import type { Snapshot } from '../snapshot';
import { linkIndexesOf } from './asking/link-text';
import { Caveats } from './caveats/caveats';
import { censusOf } from './caveats/census';
import { numbersIn } from './documents/numbers';
import { documentsByWord } from './expansions';
import { type Answered, Inquirer } from './inquirer';

/** The questions to a snapshot that is held in memory. */
export class Inquiry extends Inquirer {
  /** New for each query, so that a long batch does not pile up what they look up. */
  matchers: Matcher[];
  private readonly caveats: Caveats;

  constructor(
    readonly snapshot: Snapshot,
    cancellation: Cancellation | undefined,
  ) {
    super(snapshot.thesaurus, cancellation);
    this.matchers = this.newMatchers();
    this.caveats = new Caveats(censusOf(snapshot), snapshot.mesh);
  }

  override answer<Found>(query: Query, run: (plan: Plan) => Promise<Found>): Promise<Answered<Found>> {
    this.matchers = this.newMatchers();
    return super.answer(query, run);
  }

  async count(plan: Plan): Promise<number> {
    let count = 0;
    for (const matcher of this.matchers) {
      if (this.pacer.isDue()) await this.pacer.pause();
      count += matcher.count(plan);
    }
    return count;
  }

  documentsByWord(term: TermPlan, step: Step): Promise<Map<string, number>> {
    return documentsByWord(this, term, step);
  }

  async present(ids: string[]): Promise<string[]> {
    return this.snapshot.views.flatMap((view) => numbersIn(view, ids).map((number) => view.segment.documents.idOf(number)));
  }

  linkIndexes(): Promise<SegmentView[]> {
    return linkIndexesOf(this);
  }

  /** What ranking knows of the whole corpus. */
  collectionOf(unit: Ranking['unit']): Collection {
    return new Collection(this, unit);
  }

  /** Whether some document has a folded word in one piece, and not only with a hyphen. */
  isWritten(word: string): boolean {
    return this.snapshot.views.some(({ segment: { dictionary } }) => {
      // A word's entries are in the order of their kinds, and the extras come last.
      const entry = dictionary.seek(word);
      return dictionary.isWord(entry, word) && !isExtra(dictionary.kinds[entry]);
    });
  }

  protected caveatsOf(query: Query): string[] {
    return this.caveats.of(query);
  }

  private newMatchers(): Matcher[] {
    return this.snapshot.views.map((view) => new Matcher(view, this.work));
  }
}
