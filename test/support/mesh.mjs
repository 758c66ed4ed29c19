// An invented thesaurus, in the two forms that NLM publishes.

export const DESCRIPTORS = [
  { name: 'Fevers', places: ['C01'], note: 'Heat of any cause.' },
  {
    name: 'Lantern Fever', places: ['C01.100', 'C02.300'], entryTerms: ['Wick Sickness'], permutations: ['Fever, Lantern'],
    note: 'A fever of <lamp> & *wick* trimmers.',
  },
  { name: 'Lantern Fever, Chronic', places: ['C01.100.200'] },
  { name: 'Marsh Ague', places: ['C01.1000'] },
  { name: 'Trade Diseases', places: ['C02'] },
  { name: 'Soot Cough', places: ['C02.300.400'] },
  { name: "Miller's Itch", places: ['C02.500'] },
  { name: 'Balms and Salves', places: ['D01'] },
  { name: 'Humans', places: ['B01'] },
];

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function recordOf({ name, places, entryTerms = [], permutations = [], note }, number) {
  const term = (text) =>
    `<Term IsPermutedTermYN="${permutations.includes(text) ? 'Y' : 'N'}">\n<TermUI>T1</TermUI>\n<String>${escaped(text)}</String>\n</Term>`;
  return `<DescriptorRecord DescriptorClass = "1">
  <DescriptorUI>D${number}</DescriptorUI>
  <DescriptorName>
   <String>${escaped(name)}</String>
  </DescriptorName>
  <SeeRelatedList><SeeRelatedDescriptor><DescriptorReferredTo>
   <DescriptorName><String>Humans</String></DescriptorName>
  </DescriptorReferredTo></SeeRelatedDescriptor></SeeRelatedList>
  <TreeNumberList>${places.map((place) => `<TreeNumber>${place}</TreeNumber>`).join('')}</TreeNumberList>
  <ConceptList><Concept>
   ${note ? `<ScopeNote>${escaped(note)}\n</ScopeNote>` : ''}
   <TermList>${[name, ...entryTerms, ...permutations].map(term).join('\n')}</TermList>
  </Concept></ConceptList>
</DescriptorRecord>\n`;
}

export const descriptorXml = (descriptors = DESCRIPTORS) =>
  `<?xml version="1.0"?>\n<DescriptorRecordSet LanguageCode = "eng">\n${descriptors.map(recordOf).join('')}</DescriptorRecordSet>\n`;

export const treeList = (descriptors = DESCRIPTORS) =>
  descriptors.flatMap(({ name, places }) => places.map((place) => `${name};${place}\n`)).join('');

/** A MEDLINE file of records that have these headings, by their PMIDs. */
export const medline = (headingsByPmid) =>
  Object.entries(headingsByPmid)
    .map(([pmid, headings]) => `PMID- ${pmid}\nTI  - Study\n${headings.map((heading) => `MH  - ${heading}\n`).join('')}`)
    .join('\n');
