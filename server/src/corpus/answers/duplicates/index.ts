import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { membersOf } from '../../../index/bits';
import type { Document } from '../../../text/document';
import type { Citation, DuplicatesQuestions, Particulars } from '../../questions/duplicates';
import type { Answerers } from '../answerers';
import { bylineOf } from '../documents/byline';
import { goneError } from '../documents/one-document';

const WHERE_KEPT = new Set(['id', 'path', 'custodian']);
/** A load file's columns that number a copy, or say where it was collected. */
const OF_A_PRODUCTION =
  /bates|^(?:beg|begin|end|start|prod)_?(?:doc|no|num|att|fam|prod|control|beg|end)|^att\w*(?:beg|begin|end|range|ids?)$|^(?:parent|child|family|group|doc|document|control)_?(?:doc_?)?(?:ids?|no|number|range|identifier)$|(?:path|folder)$|^prod\w*vol/;
const BODY = new Set(['text', 'abstract', 'claims', 'description']);
/** Mail, cases and patents share titles freely, so only their exact copies count. */
const NOT_OF_A_CITATION = new Set(['text', 'from', 'custodian', 'court', 'pn', 'claims']);
const LONGEST_VALUE = 500;

export const DUPLICATES_ANSWERS: Answerers<DuplicatesQuestions> = {
  async particulars(_request, { matchers, pacer }, sources) {
    const documents: Particulars[] = [];
    for (const { view, sizes } of matchers) {
      for (const number of membersOf(view.live)) {
        if (pacer.isDue()) await pacer.pause();
        sizes.work.checkCancelled();
        const document = await sources.documentAt(view, number);
        if (!document) throw goneError(view.segment.documents.idOf(number));
        documents.push(particularsOf(document));
      }
    }
    return { documents };
  },
};

export function particularsOf(document: Document): Particulars {
  const { id, title, family, values, dates } = document;
  // A file's name stands in for a title that it lacks, and a copy may have been renamed.
  const fileName = posix.parse(id.replaceAll('!', '/')).name;
  const said = values.filter(
    ({ field, text }) => !WHERE_KEPT.has(field) && !OF_A_PRODUCTION.test(field) && !(field === 'title' && text === fileName),
  );
  const content = said.map(({ field, text }) => `${field}\0${text.replaceAll('\r\n', '\n').trim()}\0`).join('');
  return {
    id,
    title,
    family,
    byline: bylineOf(document),
    custodians: values.filter(({ field }) => field === 'custodian').map(({ text }) => text),
    digest: hash('sha256', content + JSON.stringify(dates), 'base64'),
    hasText: said.some(({ field, text }) => BODY.has(field) && /\S/.test(text)),
    citation: citationOf(document),
  };
}

function citationOf({ id, family, values, dates }: Document): Citation | undefined {
  if (!id.includes('#') || family !== undefined || values.some(({ field }) => NOT_OF_A_CITATION.has(field))) return undefined;
  const first = (name: string): string => values.find(({ field }) => field === name)?.text.slice(0, LONGEST_VALUE).trim() ?? '';
  const [title, author, abstract, doi, pmid, volume] = ['title', 'author', 'abstract', 'doi', 'pmid', 'volume'].map(first);
  // RIS and Web of Science give the first page a tag of its own.
  const pages = ['pages', 'sp', 'bp', 'page_start', 'start_page'].map(first).find(Boolean) ?? '';
  const accession = first('accession_number');
  const date = dates.find(({ field }) => field === 'date');
  return { title, author, abstract, doi, pmid, accession, volume, pages, year: date && Math.floor(date.from / 10_000) };
}
