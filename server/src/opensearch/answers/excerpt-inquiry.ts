import { Inquiry } from '../../corpus/answers/inquiry';
import type { Ranking } from '../../query/ranking';
import type { Collection } from '../../ranking/collection';
import type { Excerpt } from '../reading/excerpts';
import type { ClusterInquiry } from './cluster-inquiry';
import type { LookUp } from './look-ups';
import { WholeCollection } from './ranking/whole-collection';

/** The questions to some fetched documents. What hangs on the rest of the corpus is looked up in the cluster. */
export class ExcerptInquiry extends Inquiry {
  constructor(
    readonly whole: ClusterInquiry,
    excerpts: Excerpt[],
    readonly lookUp: LookUp,
  ) {
    const { reader, mesh, thesaurus } = whole;
    const files = new Map(excerpts.map(({ view, files }) => [view, files]));
    super(
      { provenance: reader.snapshot.provenance, views: [...files.keys()], files, fields: [], problems: [], mesh, thesaurus },
      reader.signal,
    );
  }

  override collectionOf(unit: Ranking['unit']): Collection {
    return new WholeCollection(this, unit);
  }

  override isWritten(word: string): boolean {
    return super.isWritten(word) || this.lookUp(`written ${word}`, false, async () => (await this.whole.matcher.written([word])).has(word));
  }
}
