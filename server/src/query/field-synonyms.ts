/** CourtListener gives one opinion in several renderings. */
export const BODY_KEYS = ['plain_text', 'html', 'html_lawbox', 'html_columbia', 'html_anon_2020', 'html_with_citations', 'xml_harvard'];

/** What exports call the built-in fields, written without underscores. A query may use these names too. */
const SYNONYMS: Record<string, string> = {
  title: 'articletitle documenttitle primarytitle casename nameabbreviation originaltitle translatedtitle',
  abstract: 'abstracts abstracttext abstractnote originalabstract',
  text: `body content contents fulltext bodytext opiniontext ${BODY_KEYS.join(' ').replaceAll('_', '')}`,
  keyword: 'keywords authorkeywords tags indexkeywords keywordsplus manualtags automatictags',
  heading: 'headings mesh meshterms meshheadings meshsubjectheadings subjectheadings emtree emtreeterms emtreeheadings emtreedrugindexterms emtreemedicalindexterms emtreedrugindextermsmajorfocus emtreemedicalindextermsmajorfocus',
  author: 'authors authornames authorfullnames groupauthors creator creators',
  source: 'journal journalname journaltitle sourcetitle publicationtitle journalbook booktitle containertitle abbreviatedsourcetitle abbrevsourcetitle journalabbreviation',
  type: 'publicationtype publicationtypes documenttype itemtype referencetype',
  language: 'lang languages articlelanguage languageoforiginaldocument',
  date: 'year published publicationdate publicationyear pubdate pubyear datepublished datefiled datedecided decisiondate dateofpublication publishedyear issued',
  entered: 'entrydate datecompleted fullrecordentrydate',
  substance: 'substances nameofsubstance chemicalscas',
  registry: 'registrynumber registrynumbers casregistrynumbers',
  country: 'countryofpublication',
  funding: 'fundingdetails fundingtexts fundingtext fundingorgs',
  subset: 'journalsubset',
  pmid: 'pubmedid medlinepmid',
  accession_number: 'accession accessionnumber eid pui utuniquewosid uniqueid centralid',
  address: 'addresses affiliation affiliations authoraddress authoraddresses authoraffiliations authorswithaffiliations correspondenceaddress correspondenceaddress1 reprintaddresses',
  references: 'citedreferences',
  court: 'courtid courtname',
  synopsis: 'syllabus',
  judge: 'judges authorstr',
  headnote: 'headnotes',
  claims: 'claim',
  assignee: 'assignees applicant applicants',
  inventor: 'inventors inventorauthor',
  pn: 'patentnumber patentnumbers publicationnumber publicationnumbers displaykey',
  filed: 'filingdate applicationdate filingcreationdate',
  priority: 'prioritydate earliestpriority earliestprioritydate',
};

const BY_SYNONYM = new Map(Object.entries(SYNONYMS).flatMap(([field, names]) => names.split(' ').map((name) => [name, field] as const)));

/** `name` is in lower case. */
export function fieldOfSynonym(name: string): string | undefined {
  return BY_SYNONYM.get(name.replaceAll('_', ''));
}
