import assert from 'node:assert/strict';
import { Sandbox } from '../support/cli.mjs';
import { descriptorXml, medline } from '../support/mesh.mjs';

const ris = (...records) =>
  records.map((lines) => `TY  - JOUR\nTI  - Study\n${lines.map((line) => `${line.replace(' ', '  - ')}\n`).join('')}ER  - \n`).join('');
const INDEXED = medline({
  1: ['Lantern Fever/*drug therapy/etiology', 'Humans'],
  2: ['Lantern Fever/therapy', '*Marsh Ague/drug therapy'],
  3: ['Lantern Fever, Chronic/*drug therapy'],
  4: ['*Soot Cough'],
});
const WITH_MESH = { 'bquery.json': '{"mesh": "desc.xml"}', 'desc.xml': descriptorXml() };

describe('bquery count, by heading and limit', () => {
  let sandbox;
  afterEach(() => sandbox.remove());

  /** Each line's count, then its caveats. */
  function counted(files, text) {
    sandbox = new Sandbox({ ...files, 'search.bq': text });
    const { lines, diagnostics } = sandbox.json(['count', 'search.bq']);
    assert.deepEqual(diagnostics.filter(({ severity }) => severity === 'error'), []);
    return lines.map(({ count, caveats }) => [count, ...caveats]);
  }

  it('finds the same in each database\'s way of writing a heading', () => {
    const forms = {
      ovid: ['Lantern Fever/', 'exp Lantern Fever/', '*Lantern Fever/', 'Lantern Fever/dt', 'dt.fs.'],
      pubmed: ['Lantern Fever[mh:noexp]', 'Lantern Fever[mh]', 'Lantern Fever[majr:noexp]', 'Lantern Fever/dt[mh:noexp]', 'dt[sh:noexp]'],
      cochrane: ['[mh ^"Lantern Fever"]', '[mh "Lantern Fever"]', '[mh ^"Lantern Fever" [mj]]', '[mh ^"Lantern Fever"/DT]', '[mh /DT]'],
      embase: ["'lantern fever'/de", "'lantern fever'/exp", "'lantern fever'/mj", "'lantern fever'/dm_dt", "'drug therapy':lnk"],
      ebsco: ['MH "Lantern Fever"', 'MH "Lantern Fever+"', 'MM "Lantern Fever"', 'MH "Lantern Fever/DT"'],
    };
    const lines = counted(
      { ...WITH_MESH, 'all.nbib': INDEXED },
      Object.entries(forms).map(([name, own]) => `@dialect ${name}\n${own.join('\n\n')}`).join('\n'),
    );
    assert.deepEqual(lines.map(([count]) => count), Object.values(forms).flatMap((own) => [2, 4, 1, 1, 3].slice(0, own.length)));
    assert.deepEqual(lines.slice(0, 15).flatMap((line) => line.slice(1)), []);
    assert.deepEqual(lines[16].slice(1), [
      '4 of 4 documents are indexed with MeSH, not Emtree.',
      'The tree of Emtree is not available here, so headings are exploded by the MeSH tree, where it has them.',
    ]);
  });

  it('says that a heading is not exploded, on each line that uses it', () => {
    const caveat = 'Headings are not exploded, so narrower ones are missed: name a MeSH file as "mesh" in bquery.json.';
    const lines = counted({ 'all.nbib': INDEXED }, '@dialect ovid\nexp Lantern Fever/\nSoot Cough/\nor/1-2\nlimit 3 to humans');
    assert.deepEqual(lines, [[2, caveat], [1], [3, caveat], [1, caveat]]);
  });

  it('gives no count for want of the MeSH file, and keeps the other lines', () => {
    sandbox = new Sandbox({
      'all.nbib': INDEXED, 'bquery.json': WITH_MESH['bquery.json'], 'search.bq': '@dialect ovid\nexp Fevers/\nstudy.ti.\n1 or 2',
    });
    const { status, stdout, stderr } = sandbox.run(['count', 'search.bq', '--json']);
    assert.deepEqual(JSON.parse(stdout).lines.map(({ count }) => count), [null, 4, null]);
    assert.match(stdout + stderr, /The MeSH file desc.xml, named in bquery.json, cannot be read/);
    assert.notEqual(status, 0);
  });

  it('says what an export has dropped', () => {
    const files = { 'all.nbib': INDEXED, 'screened.csv': 'title,keywords\nStudy,Lantern Fever; Humans\nStudy,\n' };
    const [unindexed, mixed] = [
      '1 of 6 documents has no subject headings.',
      '1 of 6 documents has subject headings as keywords, so those are searched too.',
    ];
    assert.deepEqual(counted(
      files, '@dialect ovid\nLantern Fever/\n*Lantern Fever/dt\nlantern.kf.\nlimit 1 to english language\nletter.pt.\nague.mp.',
    ), [
      [3, unindexed],
      [1, unindexed, '1 of 6 documents is in an export without major topics.', '1 of 6 documents is in an export without subheadings.'],
      [1, '5 of 6 documents have no "keyword" field.', mixed],
      [0, '6 of 6 documents have no "language" field.', unindexed],
      [0, '6 of 6 documents have no publication type.'],
      [1, '6 of 6 documents have no "abstract" field.'],
    ]);
  });

  it('leaves out a limit that only the database can run, and says so', () => {
    const [, [count, caveat]] = counted({ 'all.nbib': INDEXED }, '@dialect ovid\nLantern Fever/\nlimit 1 to full text');
    assert.equal(count, 2);
    assert.match(caveat, /full text.* left out here/);
  });

  it('says first what every document lacks', () => {
    const [, [count, first]] = counted(
      { 'a.ris': ris(['KW Lantern Fever']) }, '@dialect ovid\nexp Lantern Fever/\nlimit 1 to english language',
    );
    assert.deepEqual([count, first], [0, '1 of 1 documents has no "language" field.']);
  });

  it('excludes nothing by a clause that needs a limit which cannot be run', () => {
    const text = '@dialect ovid\nLantern Fever/\nHumans/\nlimit 2 to full text\n1 not 3\n1 not (3 or *Marsh Ague/)';
    assert.deepEqual(counted({ 'all.nbib': INDEXED }, text).map(([count]) => count), [2, 1, 1, 2, 1]);
  });

  it("finds a word of a publication type in Cochrane's syntax", () => {
    const records = 'id,title,abstract,type\n1,One,Text.,Conference proceeding\n2,Two,Text.,Journal article\n';
    assert.deepEqual(counted({ 'trials.csv': records }, '@dialect cochrane\n"conference":pt').map(([count]) => count), [1]);
  });

  it('finds headings among keywords, in the terms dialect too', () => {
    const files = {
      'ovid.ris': ris(['KW *Lantern Fever/dt [Drug Therapy]'], ['KW Lantern Fever, Chronic']),
      'wrapped.ris': ris(['KW Lantern Fever/drug\ntherapy/*etiology']),
      'lists.csv': 'title,keywords\nStudy,Humans|Lantern Fever\nStudy,"Adult, Humans, Lantern Fever, Male, Soot Cough"\n',
      'authors.csv': 'title,author keywords\nStudy,lantern fever\n',
    };
    const lines = counted(
      files,
      'heading(="Lantern Fever")\nmh(="lantern fever/drug therapy")\n@dialect ovid\nLantern Fever/\nLantern Fever/dt\nFever/',
    );
    assert.deepEqual(lines.map(([count]) => count), [4, 2, 4, 2, 0]);
  });

  it('searches each of MEDLINE\'s dates and codes by its own tag', () => {
    const tags = [
      'DCOM- 20010102', 'EDAT- 2002/01/02 06:00', 'CRDT- 2003/01/02 06:00', 'MHDA- 2004/01/02 06:00', 'LR  - 20050102',
      'RN  - 12-34-5 (Wickol)', 'STAT- MEDLINE',
    ];
    const files = { 'all.nbib': `PMID- 1\n${tags.join('\n')}\nSB  - IM\n\nPMID- 2\nSTAT- PubMed-not-MEDLINE\n` };
    const ovid = ['2001*.ed.', '2002*.ez.', '2003*.dt.', '2004*.da.', '2005*.rd.', '12-34-5.rn.', 'wickol.nm.', 'medline.st.', 'im.sb.'];
    const pubmed = ['2001[dcom]', '2002[edat]', '2003[crdt]', '2004[mhda]', '2005[lr]', '12-34-5[rn]', 'wickol[nm]', 'medline[sb]'];
    const lines = counted(files, ['@dialect ovid', ...ovid, '@dialect pubmed', ...pubmed].join('\n'));
    assert.deepEqual([...ovid, ...pubmed].filter((_, place) => lines[place][0] !== 1), []);
  });

  it('reads CINAHL\'s publication types from the notes, and takes no other note for one', () => {
    const files = { 'all.ris': ris(['N1 letter; randomized controlled trial. Journal Subset: Nursing.'], ['N1 Letter']) };
    assert.deepEqual(counted(files, '@dialect ebsco\nPT letter\nPT "randomized controlled trial"').map(([count]) => count), [1, 1]);
  });
});
