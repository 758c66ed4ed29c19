import { fieldsByTag } from '../field-names';
import { addStatusSubset } from '../implied';
import { type MappedRecord, oneLine } from '../record';
import { type Element, elementsIn, textOf, xmlReader } from './xml-records';

const fieldOf = fieldsByTag({
  title: 'ArticleTitle VernacularTitle',
  keyword: 'Keyword',
  source: 'Title ISOAbbreviation MedlineTA BookTitle',
  type: 'PublicationType',
  language: 'Language',
  pmid: 'PMID',
  address: 'Affiliation',
  substance: 'NameOfSubstance SupplMeshName',
  registry: 'RegistryNumber',
  subset: 'CitationSubset',
  entered: 'DateCompleted',
  date_revised: 'DateRevised',
  pages: 'MedlinePgn',
  issn: 'ISSN ISSNLinking',
  // A trial's number, which would otherwise be taken for the record's own.
  databank_number: 'AccessionNumber',
});

/** By the status of a date in the record's history. */
const HISTORY = new Map([['pubmed', 'edat'], ['entrez', 'crdt'], ['medline', 'mhda']]);

export const pubMed = xmlReader('PubmedArticle|PubmedBookArticle', (record, element) => {
  addElement(record, element);
  addStatusSubset(record);
  if (!record.first('title')) record.addText('title', record.first('source') ?? '');
});

function addElement(record: MappedRecord, element: Element): void {
  const { name, attributes } = element;
  const parts = elementsIn(element);
  switch (name) {
    case 'Abstract':
    case 'OtherAbstract':
      record.addText('abstract', parts.filter(isAbstractText).map(labelledText).join('\n'));
      return parts.filter((part) => !isAbstractText(part)).forEach((part) => addElement(record, part));
    case 'Author':
    case 'Investigator':
    case 'PersonalNameSubject':
      return addPerson(record, name === 'Author' ? 'author' : fieldOf(name), parts);
    case 'MeshHeading':
      return record.addText('heading', parts.map((part) => (part.attributes.MajorTopicYN === 'Y' ? '*' : '') + lineOf(part)).join('/'));
    case 'PubDate':
      return record.addText('date', parts.map(lineOf).join(parts.some((part) => part.name === 'Season') ? ' ' : '-'), name);
    case 'MedlineCitation':
      record.addText('status', attributes.Status ?? '');
      break;
    case 'Grant':
      return record.addText('funding', parts.map(lineOf).join('/'));
    case 'Reference':
    case 'CommentsCorrections':
      return record.addText('references', parts.map(lineOf).join(' '));
    case 'ArticleId':
    case 'ELocationID':
      if ((attributes.IdType ?? attributes.EIdType) !== 'doi') return record.addText('article_id', lineOf(element));
      return record.first('doi') ? undefined : record.addText('doi', lineOf(element));
  }
  // The dates of a record's handling are kept whole, and apart from the date of publication.
  if (parts[0]?.name === 'Year') {
    record.addText(HISTORY.get(attributes.PubStatus) ?? fieldOf(name), parts.slice(0, 3).map(lineOf).join('-'));
  } else if (
    parts.length === 0 || /Title$|^Keyword$/.test(name) || element.children.some((child) => typeof child === 'string' && child.trim())
  ) {
    record.addText(fieldOf(name), lineOf(element));
  } else {
    for (const part of parts) addElement(record, part);
  }
}

/** As MEDLINE does, both "Vane, Ada" and "Vane A". */
function addPerson(record: MappedRecord, field: string, parts: Element[]): void {
  const [last, fore, initials, group] = ['LastName', 'ForeName', 'Initials', 'CollectiveName']
    .map((name) => parts.find((part) => part.name === name))
    .map((part) => part && lineOf(part));
  record.addText(field, group ?? [last, fore].filter(Boolean).join(', '));
  if (last && initials) record.addText(field, `${last} ${initials}`);
  for (const part of parts) {
    if (part.name === 'AffiliationInfo' || part.name === 'Affiliation' || part.name === 'Identifier') addElement(record, part);
  }
}

function isAbstractText({ name }: Element): boolean {
  return name === 'AbstractText';
}

function labelledText(part: Element): string {
  return (part.attributes.Label ? `${part.attributes.Label}: ` : '') + lineOf(part);
}

function lineOf(element: Element): string {
  return oneLine(textOf(element));
}
