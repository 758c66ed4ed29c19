// Writes records in each format that is read, as its usual writers do. A record is `{ id, title, abstract }`.
import fc from 'fast-check';
import { datOf, emlOf, multipartOf, zipOf } from '../../unit/formats/containers/samples.mjs';

const xml = (text) => text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const latex = (text) => text.replace(/[\\{}~^]/g, ' ').replace(/[%&$#_]/g, '\\$&');
const rtf = (text) => text.replace(/[\\{}]/g, '\\$&').replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0)}?`);
const indented = (text, indent) => text.replaceAll('\n', `\n${indent}`);
const relation = (kind, target) =>
  `<Relationships><Relationship Id="r" Type="http://example.org/${kind}" Target="${target}"/></Relationships>`;
const cell = (text) => `<c t="inlineStr"><is><t>${xml(text)}</t></is></c>`;
const json = ({ id, title, abstract }) => JSON.stringify({ id, title, abstract, year: 2019, score: 0.5, authors: [{ name: 'Lee, A' }] });
const mail = ({ id, title, abstract }) => emlOf(title, `\r\n${abstract.replace(/^(?=>*From )/gm, '>')}\r\n`, `Message-ID: <${id}>\r\n`);

/** By file name. `each` writes one record, between `start` and `end`; `pack` makes a file of that text. */
export const RECORD_FILES = {
  'a.ris': { each: ({
    id, title, abstract,
  }) => `TY  - JOUR\nID  - ${id}\nTI  - ${title}\nAU  - Lee, A.\nKW  - Asthma/*therapy\nPY  - 2019/03//\nDO  - 10.1/${id}\nAB  - ${abstract}\nER  - \n\n` },
  'a.nbib': { each: ({
    id, title, abstract,
  }) => `PMID- ${id}\nDP  - 2019 Mar\nTI  - ${title}\nAB  - ${indented(abstract, '      ')}\nMH  - Asthma/*therapy\nRN  - 0 (Water)\nPT  - Review\nLA  - eng\n\n` },
  'a.ciw': {
    start: 'FN Export\nVR 1.0\n',
    end: 'EF',
    each: ({ id, title, abstract }) => `PT J\nAU Lee, A\nTI ${title}\nAB ${indented(abstract, '   ')}\nPY 2019\nUT ${id}\nER\n\n`,
  },
  'a.enw': { each: ({ id, title, abstract }) => `%0 Journal Article\n%T ${title}\n%A Lee, A\n%M ${id}\n%X ${abstract}\n\n` },
  'a.bib': {
    start: '@string{j = "Journal"}\n',
    each: ({ id, title, abstract }) =>
      `@article{${id},\n  title = {${latex(title)}},\n  author = "L{\\'e}e, A and Roe, B",\n  journal = j # " A",\n  abstract = {${latex(abstract)}},\n  year = 2019\n}\n`,
  },
  'pubmed.xml': {
    start: '<?xml version="1.0"?>\n<PubmedArticleSet>\n',
    end: '</PubmedArticleSet>',
    each: ({ id, title, abstract }) =>
      `<PubmedArticle><MedlineCitation><PMID>${id}</PMID><Article><ArticleTitle>${xml(title)}</ArticleTitle><Abstract><AbstractText Label="AIM">${xml(abstract)}</AbstractText></Abstract></Article></MedlineCitation></PubmedArticle>\n`,
  },
  'endnote.xml': {
    start: '<?xml version="1.0"?><xml><records>',
    end: '</records></xml>',
    each: ({ id, title, abstract }) =>
      `<record><ref-type name="Book">6</ref-type><accession-num>${id}</accession-num><titles><title><style>${xml(title)}</style></title></titles><abstract>${xml(abstract)}</abstract></record>`,
  },
  'patents.xml': {
    each: ({ id, title, abstract }) =>
      `<?xml version="1.0"?>\n<us-patent-grant><us-bibliographic-data-grant><publication-reference><document-id><doc-number>${id}</doc-number><date>20150106</date></document-id></publication-reference><classification-ipc><main-classification>A47J027/00</main-classification></classification-ipc><invention-title>${xml(title)}</invention-title></us-bibliographic-data-grant>\n<claims><claim num="1"><claim-text>${xml(abstract)}</claim-text></claim></claims></us-patent-grant>\n`,
  },
  'a.csv': {
    start: 'id,Title,Abstract,Date,Emtree index terms,cpc\n',
    each: ({ id, title, abstract }) => `${id},${quoted(title)},${quoted(abstract)},13/04/2019,"asthma (therapy), nap",H04L 29/06\n`,
  },
  'a.tsv': {
    start: 'id\ttitle\tabstract\n',
    each: ({ id, title, abstract }) => `${id}\t${title.replaceAll('\t', ' ')}\t${abstract.replace(/\s/g, ' ')}\n`,
  },
  'a.jsonl': { each: (record) => `${json(record)}\n` },
  'a.json': { start: '{"count": 3, "results": [\n', end: ']}', between: ',\n', each: json },
  'a.dat': {
    start: datOf(['BegBates', 'Subject', 'Text', 'DateSent']),
    each: ({ id, title, abstract }) => datOf([id, title, abstract.replaceAll('\n', '®'), '03/13/2019']),
  },
  'a.mbox': { each: (record) => `From ann@example.com Mon Mar  4 23:30:00 2019\r\n${mail(record)}\r\n` },
  'a.xlsx': {
    start: `<worksheet><sheetData><row r="1">${['id', 'title', 'abstract'].map((name, at) => cell(name).replace('<c', `<c r="${'ABC'[at]}1"`)).join('')}</row>`,
    end: '</sheetData></worksheet>',
    each: ({ id, title, abstract }, row) =>
      `<row r="${row + 2}">${[id, title, abstract].map((text, at) => cell(text).replace('<c', `<c r="${'ABC'[at]}${row + 2}"`)).join('')}</row>`,
    pack: (sheet) => zipOf({
      'xl/workbook.xml': '<workbook><sheets><sheet name="S" sheetId="1" r:id="r"/></sheets></workbook>',
      'xl/_rels/workbook.xml.rels': relation('worksheet', 'sheet.xml')
        .replace('example.org', 'schemas.openxmlformats.org/officeDocument/2006/relationships'),
      'xl/sheet.xml': sheet,
    }),
  },
};

/** These make one document of all the records. */
export const DOCUMENT_FILES = {
  'a.txt': {
    start: 'UNITED STATES COURT OF APPEALS\nFOR THE NINTH CIRCUIT\n\nANN LEE,\n  Plaintiff,\n v.\nBOB ROE,\n\nFiled March 4, 2019\n\n',
    each: ({ title, abstract }) =>
      `     ${title}\n\nThe host of that long and noisy party, see 28 U.S.C. 12,1 was held *622 to be\nliable for ${abstract}\n_______\n\n1 See id.\n\n-3-\n\f`,
  },
  'a.md': {
    start: '---\ntitle: Notes\ntags: [a, b]\n---\n',
    each: ({ title, abstract }) => `# ${title}\n\n> - *A* [link](b.md) and \`code\`\n\n| a | b |\n|---|---|\n\n${abstract}\n\n`,
  },
  'a.html': {
    start: '<html><title>Notes</title><body>',
    each: ({ title, abstract }) => `<h1>${xml(title)}</h1><p>See<sup>1</sup> <a href="b.html">this</a></p><pre>${xml(abstract)}</pre>`,
  },
  'a.rtf': {
    start: '{\\rtf1\\ansi{\\fonttbl{\\f0 Times;}}',
    end: '}',
    each: ({ title, abstract }) => `{\\b ${rtf(title)}}{\\super 1}\\par caf\\'e9 {\\footnote ${rtf(indented(abstract, ' '))}}\\par `,
  },
  'a.eml': {
    start: emlOf('Notes', multipartOf('mixed', 'Content-Type: text/plain\r\n\r\n').replace(/\r\n--\S+--\r\n$/, '')),
    each: ({ title, abstract }) => `On Monday, Ann wrote:\r\n> ${title}\r\n>\r\n> ${indented(abstract, '> ')}\r\n`,
  },
  'a.docx': {
    start: '<w:document><w:body>',
    end: '</w:body></w:document>',
    each: ({ title, abstract }) =>
      `<w:p><w:r><w:t>${xml(title)}</w:t><w:footnoteReference w:id="2"/></w:r></w:p><w:p><w:del><w:r><w:delText>${xml(abstract)}</w:delText></w:r></w:del></w:p>`,
    pack: (body) => zipOf({ '_rels/.rels': relation('officeDocument', 'word/document.xml'), 'word/document.xml': body }),
  },
};

export const FILES = { ...RECORD_FILES, ...DOCUMENT_FILES };

/** `change` may alter the text of each record. */
export function fileOf(name, records, change = (text) => text) {
  const { start = '', end = '', between = '', each } = FILES[name];
  return start + records.map((record, index) => change(each(record, index), index)).join(between) + end;
}

export const packed = (name, text) => FILES[name].pack?.(text) ?? Buffer.from(text);

/** Each has words that no other has. */
export function recordOf(index, inTitle = 'of', inAbstract = 'in the') {
  const letter = 'abcdefgh'[index];
  return {
    id: `900000${index}`,
    title: `Title${letter} ${inTitle} heading${letter}`,
    abstract: `First${letter} ${inAbstract} last${letter}.`,
  };
}

/** Signs that mean something in some format. */
export const SIGNS = [
  ...'"\'{}[]()<>,;:|\\/@%#&*_~`$=.-+?! \t\n0aAéþ®特', '""', '\n\n', '\u0301', '\ufeff', '\u2028', '𝒳', '<b>', '</b>', '<p ',
  '<!--', '&amp;', '&#x110000;',
  '__proto__', 'constructor', '\nFrom ', '\n> ', 'A. ', '1. ', 'a-', 'p<0.05', '1e999',
];

export const signs = (allowed = SIGNS) => fc.array(fc.constantFrom(...allowed), { maxLength: 4 }).map((some) => some.join(''));
export const edits = fc.record({ at: fc.nat(999), removed: fc.nat(5), added: signs() });
export const edited = (text, { at, removed, added }) => text.slice(0, at % text.length) + added + text.slice((at % text.length) + removed);
