/** From a request to a ranker, by way of feedback. */
import { type Bits, bitsOf } from '../../../index/bits';
import type { Ranking } from '../../../query/ranking';
import { idOf } from '../../../ranking/best';
import { cautiousCourse, type Course, courseOfMarks, courseOfTop, type Place, TOP } from '../../../ranking/courses';
import { learn, type Lesson } from '../../../ranking/feedback';
import type { Evidence } from '../../../ranking/model';
import { Ranker } from '../../../ranking/ranker';
import { subjectOf } from '../../../ranking/subject';
import type { Matcher } from '../../../search/matcher';
import type { Plan } from '../../../search/plan';
import type { Feedback, FeedbackTerm, RankedQuery } from '../../backend';
import { numbersIn } from '../documents/numbers';
import type { Inquiry } from '../inquiry';
import type { Sources } from '../sources';
import { withWords } from './examples';

/** What feedback learned, and from which documents. */
interface Learning {
  source: Feedback['source'];
  relevant: Place[];
  lessons: Lesson[];
}

export class Preparation {
  private readonly evidence: Evidence;
  private readonly relevant: Place[];

  constructor(
    private readonly inquiry: Inquiry,
    private readonly sources: Sources,
    private readonly plan: Plan,
    private readonly request: RankedQuery,
  ) {
    const { query, ranking, marked } = request;
    this.relevant = this.placesOf(marked?.relevant);
    const collection = inquiry.collectionOf(ranking.unit);
    this.evidence = { ...subjectOf(query, inquiry.planner), ranking, collection, relevant: setsOf(this.relevant) };
  }

  async ranker(): Promise<{ ranker: Ranker; feedback?: Feedback }> {
    const { feedback } = this.request.ranking;
    const usesMarks = feedback === 'on' || (feedback === 'cautious' && this.relevant.length > 0);
    const learning = feedback === 'off' ? undefined : await (usesMarks ? this.fromMarks() : this.fromTop(feedback === 'cautious'));
    if (!learning?.lessons.length) return { ranker: await Ranker.of(this.evidence, this.plan) };
    const { source, relevant, lessons } = learning;
    const ranker = await Ranker.of({ ...this.evidence, relevant: setsOf(relevant) }, this.plan, lessons);
    return { ranker, feedback: { source, relevant: relevant.length, terms: lessons.map(plainly) } };
  }

  async newTerms(words: number): Promise<Pick<Feedback, 'source' | 'terms'>> {
    const { source, lessons } = await (this.relevant.length > 0 ? this.fromMarks(words) : this.fromTop(false, words));
    return { source, terms: lessons.filter(({ isInQuery }) => !isInQuery).map(plainly) };
  }

  private fromMarks(words?: number): Promise<Learning> {
    return this.learn('marks', this.relevant, courseOfMarks(this.relevant, this.placesOf(this.request.marked?.irrelevant)), words);
  }

  /** Results that the user has marked as not relevant are passed over. */
  private async fromTop(isCautious: boolean, words?: number): Promise<Learning> {
    const rejected = new Set(this.request.marked?.irrelevant);
    const { rows, listed } = await (await Ranker.of(this.ofDocuments(), this.plan)).list(TOP + rejected.size);
    const top = rows.filter((row) => !rejected.has(idOf(row))).slice(0, TOP);
    return this.learn('top', top, isCautious ? cautiousCourse(top, listed) : courseOfTop(top), words);
  }

  private async learn(source: Learning['source'], relevant: Place[], course: Course, words = course.words): Promise<Learning> {
    const examples = await withWords(this.inquiry, this.sources, course.examples);
    return { source, relevant, lessons: examples.length > 0 ? await learn(this.ofDocuments(), examples, { ...course, words }) : [] };
  }

  /** Feedback learns from whole documents, and needs a model that looks at their words. */
  private ofDocuments(): Evidence {
    const { model } = this.request.ranking;
    const ranking: Ranking = { ...this.request.ranking, unit: 'document', model: model === 'date' || model === 'none' ? 'bm25' : model };
    return { ...this.evidence, ranking, collection: this.inquiry.collectionOf('document') };
  }

  /** In the order of their ids, so that no sum depends on how the index is divided. */
  private placesOf(ids: readonly string[] = []): Place[] {
    if (ids.length === 0) return [];
    const places = this.inquiry.matchers.flatMap((matcher) => numbersIn(matcher.view, ids).map((document) => ({ matcher, document })));
    const idAt = ({ matcher, document }: Place): string => matcher.view.segment.documents.idOf(document);
    return places.sort((a, b) => (idAt(a) < idAt(b) ? -1 : 1));
  }
}

function setsOf(places: Place[]): Map<Matcher, Bits> {
  const matchers = new Set(places.map(({ matcher }) => matcher));
  return new Map([...matchers].map((matcher) => {
    const own = places.filter((place) => place.matcher === matcher).map(({ document }) => document);
    return [matcher, bitsOf(matcher.view.segment.documents.size, own)];
  }));
}

function plainly({ word, weight, relevant, documents, isInQuery }: Lesson): FeedbackTerm {
  return { word, weight, relevant, documents, isInQuery };
}
