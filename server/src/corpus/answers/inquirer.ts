import type { Query } from '../../query/model';
import { PastLimit } from '../../search/in-parts';
import type { Plan, Step, TermPlan } from '../../search/plan';
import type { Thesaurus } from '../../search/plan-records';
import { Planner } from '../../search/planner';
import { type Cancellation, Work } from '../../search/work';
import type { SegmentView } from '../../search/segment-view';
import type { Count, Refusal } from '../backend';
import { MeshUnavailable } from '../mesh/mesh-file';
import { Pacer } from '../pacer';
import { classCaveats } from './caveats/classes';

export type Answered<Found> = (Found | Refusal) & Pick<Count, 'caveats' | 'ms'>;

/** One batch of questions to one snapshot. A back end supplies these few facts, and the logic above them is shared. */
export abstract class Inquirer {
  readonly planner: Planner;
  readonly pacer = new Pacer();
  readonly work: Work;

  constructor(thesaurus: Thesaurus | undefined, cancellation: Cancellation | undefined) {
    this.planner = new Planner(thesaurus);
    this.work = new Work(cancellation);
  }

  abstract count(plan: Plan): Promise<number>;
  /** The corpus's words that one step of a term matches, with how many documents have each. */
  abstract documentsByWord(term: TermPlan, step: Step): Promise<Map<string, number>>;
  /** Those of the ids that a document has. */
  abstract present(ids: string[]): Promise<string[]>;
  /** What `indexLinks` makes of the corpus's links. */
  abstract linkIndexes(): Promise<SegmentView[]>;
  protected abstract caveatsOf(query: Query): string[] | Promise<string[]>;

  /** Runs one query, and adds its time, and its caveats before any that `run` gives. */
  async answer<Found>(query: Query, run: (plan: Plan) => Promise<Found>): Promise<Answered<Found>> {
    const started = performance.now();
    let outcome: Found | Refusal;
    let ofClasses: string[] = [];
    try {
      outcome = await run(this.planner.plan(query));
      ofClasses = await classCaveats(query, (doubtful) => this.count(this.planner.plan(doubtful)));
    } catch (error) {
      if (!(error instanceof PastLimit || error instanceof MeshUnavailable)) throw error;
      outcome = { refusal: error.message };
    }
    const { caveats: own = [] } = outcome as Partial<Pick<Count, 'caveats'>>;
    return { ...outcome, caveats: [...ofClasses, ...(await this.caveatsOf(query)), ...own], ms: performance.now() - started };
  }
}
