/** Solr's request parameters: Lucene's syntax under eDisMax, and a function for intent boosting. */
import { lucene } from '../../syntax/databases/tables/lucene';
import { printDatabase } from '../databases/printer';
import { printWeight } from '../pieces';
import { databaseTarget } from '../target';
import type { Writer } from '../writers';
import type { Request } from './request';

const target = databaseTarget({ ...lucene, name: 'solr', title: 'Solr' });

function write({ query, fields, important, factor }: Request): string {
  // Every connector is written, so no default on the server may add to what must match.
  const parameters = [
    ['defType', 'edismax'], ['q', printDatabase(query, target)], ['qf', fields.join(' ')], ['q.op', 'OR'], ['mm', '0'],
    ['tie', '1'],
  ];
  if (important.length > 0) {
    const scores = important.map((_, i) => `max(1,query($important${i + 1},0))`);
    parameters.push(['bf', `product(${printWeight(factor)},pow(product(${scores}),div(1,${important.length})))`]);
    for (const [i, term] of important.entries()) {
      parameters.push([`important${i + 1}`, `{!lucene}${fields.map((field) => `${field}:(${printDatabase(term, target)})`).join(' OR ')}`]);
    }
  }
  // Only what would end or change a value is encoded, so that the request can still be read.
  return parameters.map(([name, value]) => `${name}=${value.replace(/[%&+#;]/g, encodeURIComponent)}`).join('&');
}

export const SOLR: Writer = { target, request: write };
