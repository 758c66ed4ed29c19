import { fieldsByTag } from '../field-names';
import { addImplied } from '../implied';
import { taggedReader } from './tagged';

const fieldOf = fieldsByTag({
  title: '%T %Q',
  abstract: '%X',
  keyword: '%K',
  author: '%A',
  editor: '%E',
  source: '%J %B',
  type: '%0 %9',
  language: '%G',
  date: '%D %8',
  doi: '%R',
  accession_number: '%M',
  address: '%+',
  notes: '%Z',
  url: '%U',
  volume: '%V',
  issue: '%N',
  pages: '%P',
  issn: '%@',
  publisher: '%I',
  database: '%~ %W',
});

export const endNoteTagged = taggedReader({
  name: 'EndNote',
  firstTag: '%0',
  titleTag: '%T',
  listTags: ['%K', '%A', '%+', '%U'],
  notesTag: '%Z',
  fieldOf,
  split: (line) => (/^%\S(?: |$)/.test(line) ? [line.slice(0, 2), line.slice(3)] : undefined),
  complete: addImplied,
});
