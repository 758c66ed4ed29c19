import { fieldsByTag } from '../field-names';
import { addImplied } from '../implied';
import type { MappedRecord } from '../record';
import { type Element, elementsIn, textOf, xmlReader } from './xml-records';

const fieldOf = fieldsByTag({
  title: 'title translated-title',
  abstract: 'abstract',
  keyword: 'keyword',
  author: 'author',
  source: 'secondary-title alt-title full-title abbr-1 abbr-2 abbr-3',
  type: 'work-type',
  language: 'language',
  date: 'year date',
  doi: 'electronic-resource-num',
  accession_number: 'accession-num',
  address: 'auth-address',
  issue: 'number',
  issn: 'isbn',
  database: 'remote-database-name remote-database-provider',
});

/** These describe the EndNote library, and would match in every record. */
const LIBRARY_FACTS = ['database', 'source-app', 'foreign-keys'];

export const endNote = xmlReader('record', (record, element) => {
  addElement(record, element);
  addImplied(record);
});

function addElement(record: MappedRecord, element: Element): void {
  const { name, attributes } = element;
  if (LIBRARY_FACTS.includes(name)) return;
  const parts = elementsIn(element);
  if (name === 'ref-type') {
    record.addText('type', attributes.name ?? '', name);
  } else if (name === 'secondary-authors') {
    for (const part of parts) record.addText('editor', textOf(part).trim());
  } else if (name !== 'title' && name !== 'abstract' && parts.some((part) => part.name !== 'style')) {
    for (const part of parts) addElement(record, part);
  } else {
    record.addText(fieldOf(name), textOf(element).trim(), name);
  }
}
