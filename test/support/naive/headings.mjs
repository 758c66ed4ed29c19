// Random indexed records, how each database exports them, and which of them a search by heading or limit finds.
import fc from 'fast-check';
import { DESCRIPTORS } from '../mesh.mjs';

const SUBHEADINGS = { dt: 'drug therapy', th: 'therapy', pc: 'prevention & control', ae: 'adverse effects', to: 'toxicity' };
const NARROWER_SUBHEADINGS = { th: ['dt', 'pc'], ae: ['to'] };
const TYPES = ['Clinical Trial', 'Clinical Trial, Phase II', 'Randomized Controlled Trial', 'Letter'];
const LANGUAGES = { eng: 'English', fre: 'French', ger: 'German' };

const node = (kind, parts) => fc.record({ kind: fc.constant(kind), range: fc.constant({ start: 0, end: 0 }), ...parts });
const name = fc.constantFrom(...DESCRIPTORS.map((descriptor) => descriptor.name));
const codes = fc.subarray(Object.keys(SUBHEADINGS), { maxLength: 2 });
const language = fc.constantFrom(...Object.keys(LANGUAGES));

export const indexedRecords = fc.record({
  headings: fc.uniqueArray(
    fc.record({ name, major: fc.boolean(), codes, starred: codes }), { selector: (heading) => heading.name, maxLength: 4 },
  ),
  types: fc.subarray(TYPES),
  language,
});

const star = (isMajor) => (isMajor ? '*' : '');
const parts = ({ codes: own, starred }) => own.map((code) => star(starred.includes(code)) + SUBHEADINGS[code]);
const slashed = (heading) => [star(heading.major) + heading.name, ...parts(heading)].join('/');
const bracketed = (heading) => `${star(heading.major)}${heading.name}${heading.codes.length > 0 ? ` [${parts(heading).join(', ')}]` : ''}`;
const dashed = (heading) => [star(heading.major) + heading.name, ...parts(heading)].join(' -- ').replace('&', 'and');
const ofOvid = (heading) => [
  ...(heading.major || heading.codes.length === 0 ? [star(heading.major) + heading.name] : []),
  ...heading.codes.map((code) => `${star(heading.starred.includes(code))}${heading.name}/${code} [${SUBHEADINGS[code]}]`),
];
const tagged = (tag, texts) => texts.map((text) => `${tag.padEnd(4)}- ${text}\n`).join('');
const ris = (record, id, rest) => `TY  - JOUR\nID  - ${id}\nLA  - ${LANGUAGES[record.language]}\n${rest}ER  - \n`;
const element = (tag, text, isMajor) => `<${tag} MajorTopicYN="${isMajor ? 'Y' : 'N'}">${text.replace('&', '&amp;')}</${tag}>`;
const xmlOf = (heading) =>
  element('DescriptorName', heading.name, heading.major) +
    heading.codes.map((code) => element('QualifierName', SUBHEADINGS[code], heading.starred.includes(code))).join('');

/** By file name: what comes before the records, one record, and what comes after. */
const EXPORTS = {
  'pubmed.nbib': [
    '',
    (record, id) => `PMID- ${id}\nLA  - ${record.language}\n${tagged('PT', record.types)}${tagged('MH', record.headings.map(slashed))}\n`,
  ],
  'pubmed.xml': ['<PubmedArticleSet>', (record, id) => `<PubmedArticle><MedlineCitation><PMID>${id}</PMID><Language>${record.language}</Language>
    ${record.types.map((type) => element('PublicationType', type)).join('')}
    ${record.headings.map((heading) => `<MeshHeading>${xmlOf(heading)}</MeshHeading>`).join('')}</MedlineCitation></PubmedArticle>`, '</PubmedArticleSet>'],
  'ovid.ris': [
    '', (record, id) => ris(record, id, tagged('PT', [record.types.join(', ')]) + tagged('KW', record.headings.flatMap(ofOvid))),
  ],
  'cochrane.ris': [
    '', (record, id) => ris(record, id, tagged('M3', [record.types.join('; ')]) + tagged('KW', record.headings.map(bracketed))),
  ],
  'ebsco.ris': ['', (record, id) => ris(record, id, tagged('M3', record.types) + tagged('KW', record.headings.map(dashed)))],
  'endnote.ris': ['', (record, id) =>
    ris(record, id, `DP  - NLM\nKW  - ${record.headings.map(slashed).join('\n')}\nN1  - ${['Vane, Ada', ...record.types].join('\n')}\n`)],
  'screening.csv': ['id,title,keywords,language,publication type\n', (record, id) =>
    `${id},Study,"${record.headings.map(slashed).join('; ')}",${record.language},"${record.types.join('; ')}"\n`],
};

/** The same records in each form. A record's key is its place, from 1. */
export const exportsOf = (records) =>
  Object.fromEntries(Object.entries(EXPORTS).map(
    ([file, [head, write, foot = '']]) => [file, head + records.map((record, place) => write(record, place + 1)).join('') + foot],
  ));

const marks = { vocabulary: fc.constant('mesh'), exploded: fc.boolean(), major: fc.boolean(), subheadingsExploded: fc.boolean() };
const leaf = fc.oneof(
  { weight: 6, arbitrary: node('heading', { ...marks, name, subheadings: codes }) },
  { weight: 1, arbitrary: node(
    'heading', { ...marks, name: fc.constant(undefined), subheadings: fc.tuple(fc.constantFrom(...Object.values(SUBHEADINGS))) },
  ) },
  { weight: 2, arbitrary: node('limit', { by: fc.constant('type'), value: fc.constantFrom(...TYPES), exploded: fc.boolean() }) },
  { weight: 1, arbitrary: node('limit', { by: fc.constant('language'), value: fc.constantFrom(...Object.entries(LANGUAGES).flat()) }) },
  { weight: 1, arbitrary: node('approximate', { operand: node('everything', {}), reason: fc.constant('It is left out.') }) },
);
const joined = (part) => fc.oneof(
  ...['and', 'or', 'xor'].map((kind) => node(kind, { operands: fc.tuple(part, part) })),
  node('except', { kept: part, removed: fc.tuple(part) }),
);
export const headingQueries = fc.oneof(leaf, joined(fc.oneof(leaf, joined(leaf))));

const placesOf = (wanted) => DESCRIPTORS.find((descriptor) => descriptor.name === wanted).places;
const isBelow = (narrow, broad) => placesOf(narrow).some((place) => placesOf(broad).some((above) => place.startsWith(`${above}.`)));

function isWanted(heading, query) {
  if (query.name && heading.name !== query.name && !(query.exploded && isBelow(heading.name, query.name))) return false;
  const named = query.subheadings.map((written) =>
    Object.keys(SUBHEADINGS).find((code) => code === written || SUBHEADINGS[code] === written));
  const wanted = named.flatMap((code) => [code, ...((query.subheadingsExploded && NARROWER_SUBHEADINGS[code]) || [])]);
  const counted = heading.codes.filter((code) => !query.major || heading.major || heading.starred.includes(code));
  return wanted.length > 0 ? counted.some((code) => wanted.includes(code)) : !query.major || heading.major || counted.length > 0;
}

/** Undefined for a clause that is left out. */
export function finds(query, record) {
  const { kind, by, value } = query;
  if (kind === 'approximate') return undefined;
  if (kind === 'heading') return record.headings.some((heading) => isWanted(heading, query));
  if (by === 'language') return value === record.language || value === LANGUAGES[record.language];
  if (by === 'type') {
    return record.types.some((type) => type === value || (query.exploded && value === 'Clinical Trial' && type.includes('Trial')));
  }
  const [left, right] = (query.operands ?? [query.kept, ...query.removed]).map((part) => finds(part, record));
  if (right === undefined) return left;
  if (kind === 'except') return left !== false && !surelyFinds(query.removed[0], record);
  return left === undefined ? right : { and: left && right, or: left || right, xor: left !== right }[kind];
}

const isRunnable = (query) =>
  query.kind !== 'approximate' && (query.operands ?? (query.kept ? [query.kept, ...query.removed] : [])).every(isRunnable);

function surelyFinds(query, record) {
  if (query.kind === 'or') return query.operands.some((part) => surelyFinds(part, record));
  return isRunnable(query) && finds(query, record);
}
