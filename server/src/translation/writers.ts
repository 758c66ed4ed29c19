/** Every target of a translation, with the means to print a fitted line in it. */
import type { Query } from '../query/model';
import { TABLES } from '../syntax/databases/tables';
import { printDatabase } from './databases/printer';
import { grouped } from './databases/grouping';
import { OPENSEARCH } from './engines/opensearch';
import type { Request } from './engines/request';
import { SOLR } from './engines/solr';
import { Refusal } from './refusal';
import { databaseTarget, type Target } from './target';
import { printTerms } from './terms/printer';
import { TERMS_TARGET } from './terms/target';

/** A dialect prints each line, and reads back. A search engine takes one request. */
export type Writer = { target: Target } & ({ line(query: Query, isNumbered: boolean): string } | { request(request: Request): string });

const terms: Writer = {
  target: TERMS_TARGET,
  line(query) {
    const { text, refusal } = printTerms(grouped(query));
    if (refusal !== undefined) throw new Refusal(refusal);
    return text;
  },
};

const databases = [...TABLES.values()].map((table): Writer => {
  const target = databaseTarget(table);
  return { target, line: (query, isNumbered) => printDatabase(query, target, isNumbered) };
});

export const WRITERS: ReadonlyMap<string, Writer> = new Map(
  [terms, ...databases, SOLR, OPENSEARCH].map((writer) => [writer.target.table.name, writer]),
);
