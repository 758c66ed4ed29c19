import type { Clues, Format } from '../format';

/** Each pattern is anchored at the file's start, so that a text which only quotes an export stays a text. */
const RIS =
  /^(?:[ \t]*(?:(?:<?\d+[.>]? *|Record #?\d+ of \d+ *|(?:Provider|Content|Database|Tagformat):[^\r\n]*))?[\r\n]){0,30}TY {1,2}- +\w[^\r\n]{0,40}[\r\n]+[A-Z][A-Z0-9] {1,2}-/;
const MEDLINE = /^\s*PMID- ?\d+\s*[\r\n][A-Z]{2,4} *- /;
const WEB_OF_SCIENCE = /^\s*(?:FN [^\r\n]*[\r\n]+VR \d|PT [A-Z][\r\n]+(?:AU|BA|BE|CA|GP|TI|AN) )/;
const ENDNOTE_TAGGED = /^\s*%0 [^\r\n]+[\r\n]+%\S /;
const BIBTEX = /^\s*(?:Scopus\s+EXPORT DATE:[^\r\n]*\s+)?(?:%[^\r\n]*[\r\n]\s*)*@[a-z]+\s*\{[^,{}\r\n]*,\s*[\w-]+\s*=\s*[{"\d]/i;
const XML_PROLOG = String.raw`^\s*(?:<[?!][^>]*>\s*)*`;
const PUBMED_XML = new RegExp(`${XML_PROLOG}<Pubmed(?:Book)?Article(?:Set)?[\\s>]`);
const ENDNOTE_XML = new RegExp(
  `${XML_PROLOG}(?:<xml(?: [^>]*)?>\\s*<records[\\s>]|<records>\\s*<record>\\s*<(?:database|source-app|rec-number|ref-type))`,
);
const WEB_OF_SCIENCE_COLUMNS = /^PT\t(?:[A-Z][A-Z0-9]\t){5}/;
const EXPORT_COLUMNS =
  /^(?=(?:[^\r\n]*[,;\t])?"?(?:article |document )?title"?[,;\t\r\n])(?=(?:[^\r\n]*[,;\t])?"?abstract"?[,;\t\r\n])[^\r\n]*[\r\n]+[^\r\n]*[,;\t]/i;
const JSON_LINES = /^\s*\{\s*"[^\r\n]*\}[ \t]*[\r\n]\s*\{"/;
const RECORD_KEY = /"(?:title|abstract|text|plain_text|case_?name)"\s*:\s*"/i;
const JSON_RECORDS = /^\s*(?:\[\s*\{\s*"|\{[ \t]*[\r\n]\s*")[^"\r\n]*"\s*:/;

/** Exports come with each other's extensions, or with one of plain text. */
const EXPORT_EXTENSIONS = new Set([
  '',
  ...'txt text dat ris nbib medline ciw isi enw bib bibtex csv tsv tab xls xlsx xml json jsonl ndjson cgi fcgi'
    .split(' ')
    .map((name) => `.${name}`),
]);
const LONGEST_NOTES = 200;
const TAGGED_EXTENSIONS = ['.ris', '.nbib', '.medline', '.ciw', '.isi', '.enw'];

function startsLike(pattern: RegExp): (clues: Clues) => boolean {
  return ({ extension, head }) => extension !== '.md' && extension !== '.markdown' && pattern.test(head);
}

/** In a file that is named as a tagged export, any notes may come before the first record. */
function hasTags(atStart: RegExp, anywhere: RegExp): (clues: Clues) => boolean {
  const starts = startsLike(atStart);
  return (clues) => starts(clues) || (TAGGED_EXTENSIONS.includes(clues.extension) && anywhere.test(clues.head));
}

/** For a pattern that other kinds of file could match too. */
function isExportLike(pattern: RegExp): (clues: Clues) => boolean {
  return ({ extension, head }) => EXPORT_EXTENSIONS.has(extension) && pattern.test(head);
}

/** Whether there is little but RIS records, whatever the notes between them say. */
function isMostlyRis({ extension, head }: Clues): boolean {
  if (!EXPORT_EXTENSIONS.has(extension) || !head.slice(0, LONGEST_NOTES).includes('TY  - ')) return false;
  const [, ...records] = head.split(/^TY {2}- /m);
  const isTagged = (record: string): boolean =>
    /^[^\r\n]*[\r\n]+\w\w {2}- /.test(record) && (record.split(/^ER {2}-/m)[1] ?? '').length < LONGEST_NOTES;
  // The head may end just after a record has begun.
  return records.length > 1 && records.every((record) => record.length < 30 || isTagged(record));
}

/** Under another name than its own, JSON must also show a record's keys. */
function isJson(clues: Clues): boolean {
  return isExportLike(JSON_RECORDS)(clues) && (['.jsonl', '.ndjson'].includes(clues.extension) || RECORD_KEY.test(clues.head));
}

const isRis = hasTags(RIS, /^TY {1,2}- /m);
const loadDelimited: Format['load'] = async () => (await import('./tables/delimited')).delimited;

export const RECORD_FORMATS: Format[] = [
  {
    name: 'RIS',
    extensions: ['.ris'],
    recognizes: (clues) => isRis(clues) || isMostlyRis(clues),
    load: async () => (await import('./tagged/ris')).ris,
  },
  {
    name: 'MEDLINE',
    extensions: ['.nbib', '.medline'],
    recognizes: hasTags(MEDLINE, /^PMID- /m),
    load: async () => (await import('./tagged/medline')).medline,
  },
  {
    name: 'Web of Science',
    extensions: ['.ciw', '.isi'],
    recognizes: hasTags(WEB_OF_SCIENCE, /^PT [A-Z]$/m),
    load: async () => (await import('./tagged/web-of-science')).webOfScience,
  },
  {
    name: 'EndNote tagged',
    extensions: ['.enw'],
    recognizes: startsLike(ENDNOTE_TAGGED),
    load: async () => (await import('./tagged/endnote-tagged')).endNoteTagged,
  },
  { name: 'PubMed XML', extensions: [], recognizes: startsLike(PUBMED_XML), load: async () => (await import('./xml/pubmed')).pubMed },
  { name: 'EndNote XML', extensions: [], recognizes: startsLike(ENDNOTE_XML), load: async () => (await import('./xml/endnote')).endNote },
  {
    name: 'BibTeX',
    extensions: ['.bib', '.bibtex'],
    recognizes: startsLike(BIBTEX),
    load: async () => (await import('./bibtex/bibtex')).bibtex,
  },
  {
    name: 'JSON Lines',
    extensions: ['.jsonl', '.ndjson'],
    recognizes: isExportLike(JSON_LINES),
    load: async () => (await import('./json/json-lines')).jsonLines,
  },
  { name: 'JSON', extensions: ['.json'], recognizes: isJson, load: async () => (await import('./json/json')).json },
  {
    name: 'Excel',
    extensions: ['.xlsx', '.xlsm'],
    recognizes: ({ binaryType }) => binaryType === 'xlsx',
    load: async () => (await import('./tables/xlsx')).xlsx,
  },
  { name: 'Web of Science table', extensions: [], recognizes: startsLike(WEB_OF_SCIENCE_COLUMNS), load: loadDelimited },
  { name: 'CSV or TSV', extensions: ['.csv', '.tsv', '.tab'], recognizes: isExportLike(EXPORT_COLUMNS), load: loadDelimited },
];
