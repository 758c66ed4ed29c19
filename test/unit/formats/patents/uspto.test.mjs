import assert from 'node:assert/strict';
import { splitPatents } from '../../../../server/src/formats/patents/bulk-file.ts';
import { unitedStatesSymbol } from '../../../../server/src/formats/patents/classes.ts';
import { read, valuesOf } from '../files.mjs';
import { partsOf } from '../office/laid-out.mjs';

const grant = (number) => `<?xml version="1.0"?>
<!DOCTYPE us-patent-grant SYSTEM "grant.dtd" [ ]>
<us-patent-grant><us-bibliographic-data-grant>
<publication-reference><document-id><doc-number>${number}</doc-number><kind>B2</kind><date>20150106</date></document-id></publication-reference>
<application-reference><document-id><date>20120301</date></document-id></application-reference>
<priority-claims><priority-claim><date>20110302</date></priority-claim></priority-claims>
<classification-cpc><section>A</section><class>47</class><subclass>J</subclass><main-group>27</main-group><subgroup>21</subgroup></classification-cpc>
<classification-ipc><main-classification>A47J027/00</main-classification></classification-ipc>
<classification-national><main-classification> 99323</main-classification></classification-national>
<invention-title>Kettle for H<sub>2</sub>O</invention-title>
<references-cited><citation><patcit><doc-number>123</doc-number></patcit><classification-national><main-classification>219441</main-classification></classification-national></citation></references-cited>
<applicant app-type="applicant-inventor"><last-name>Marlow</last-name><first-name>Ann</first-name></applicant>
<assignees><assignee><orgname>Pots &#x26; Pans</orgname></assignee></assignees>
</us-bibliographic-data-grant>
<abstract><p num="0000">A kettle.</p></abstract>
<description><heading>FIELD</heading><p num="0012">It holds 10<sup>3</sup> ml.</p></description>
<claims><claim num="00001"><claim-text>1. A kettle with:<claim-text>a lid.</claim-text></claim-text></claim>
<claim num="00002"><claim-text>2. The kettle of <claim-ref>claim 1</claim-ref>.</claim-text></claim></claims>
</us-patent-grant>
`;

const sectionOf = (document, name) => partsOf(document.values.find(({ field }) => field === name));
const factsOf = (document, ...names) => names.map((name) => valuesOf(document, name).join('; '));
const datesOf = (document) => document.dates.map(({ field, from }) => `${field} ${from}`);

describe('USPTO patents', () => {
  it("reads a grant's front page, without the classes of what it cites", async () => {
    const { documents: [document], problems } = await read('grant.xml', grant('08000001'));
    assert.deepEqual([document.id, document.title, problems], ['cases/grant.xml', 'Kettle for H2O', []]);
    assert.deepEqual(factsOf(document, 'inventor', 'assignee', 'cpc', 'ipc', 'uspc', 'abstract'), [
      'Ann Marlow', 'Pots & Pans', 'A47J 27/21', 'A47J 27/00', '99/323', 'A kettle.',
    ]);
    assert.equal(new Set(valuesOf(document, 'pn')).size, valuesOf(document, 'pn').length);
    assert.deepEqual(valuesOf(document, 'pn').slice(0, 4), ['US8000001B2', 'US8000001', '8000001', 'US 8,000,001 B2']);
    assert.deepEqual(datesOf(document), ['date 20150106', 'filed 20120301', 'priority 20110302']);
  });

  it('makes a paragraph of each claim, and names claims and paragraphs', async () => {
    const [document] = (await read('grant.xml', grant('08000001'))).documents;
    assert.deepEqual(sectionOf(document, 'claims').paragraphs, ['1. A kettle with:\na lid.', '2. The kettle of claim 1.']);
    assert.deepEqual(sectionOf(document, 'claims').landmarks, ['claim 1: 1. A kettle with:', 'claim 2: 2. The kettle of claim 1.']);
    assert.deepEqual(sectionOf(document, 'description').landmarks, ['paragraph 0012: It holds 10^3 ml.']);
  });

  it('reads SGML, with its unclosed elements and Greek entities', async () => {
    const {
      documents: [document],
    } = await read('grant.sgm', `<!DOCTYPE PATDOC PUBLIC "-//USPTO//DTD ST.32//EN" [ <!ENTITY a SYSTEM "a.tif" NDATA TIF> ]>
      <PATDOC><SDOBI><B110><PDAT>RE037001</PDAT></B110><B130>E1</B130><B140>20010102</B140><B220>19990405</B220>
      <B511><PDAT>H04L  900</PDAT></B511><B512><PDAT>C07D40112</PDAT></B512><B590><B597US></B590><B540>TNF-&agr; &Dgr; assay</B540>
      <B721><NAM><FNM>Bo</FNM><SNM>Teague</SNM></NAM></B721></SDOBI>
      <SDOCL><CLM ID="CLM-00001"><PARA>7. An <EMI ID="x">assay:</PARA><CLMSTEP>mixing.</CLMSTEP></CLM></SDOCL></PATDOC>`);
    assert.deepEqual(factsOf(document, 'id', 'title', 'ipc', 'inventor'), [
      'USRE37001E1', 'TNF-α Δ assay', 'H04L 9/00; C07D 401/12', 'Bo Teague',
    ]);
    assert.deepEqual(datesOf(document), ['date 20010102', 'filed 19990405', 'priority 19990405']);
    assert.deepEqual(
      sectionOf(document, 'claims'), { paragraphs: ['7. An assay:\nmixing.'], asides: [], landmarks: ['claim 7: 7. An assay:'] },
    );
  });

  it('reads an early application', async () => {
    const { documents: [document] } = await read('application.xml', `<patent-application-publication><subdoc-bibliographic-information>
      <document-id><doc-number>20020000001</doc-number><kind-code>A1</kind-code><document-date>20020103</document-date></document-id>
      <uspc><class>052</class><subclass>079100</subclass></uspc><assignee><organization-name>Huts Inc.</organization-name></assignee>
      </subdoc-bibliographic-information><subdoc-description><paragraph><number>&lsqb;0003&rsqb;</number> A hut.</paragraph></subdoc-description></patent-application-publication>`);
    assert.deepEqual(factsOf(document, 'id', 'uspc', 'assignee'), ['US20020000001A1', '52/79.1', 'Huts Inc.']);
    assert.deepEqual(sectionOf(document, 'description').landmarks, ['paragraph 0003: A hut.']);
  });

  it('spells United States classes', () => {
    const spelled = {
      34053912: '340/539.12', '700  2': '700/2', '  2 69': '2/69', 600300000: '600/300', 'D 2946': 'D2/946',
      '257E21001': '257/E21.001', '128DIG012': '128/DIG12', '123 25 R': '123/25R',
    };
    for (const [code, symbol] of Object.entries(spelled)) assert.equal(unitedStatesSymbol({ name: 'class', children: [code] }), symbol);
  });

  it('reads the rest of a bulk file around damaged patents', async () => {
    const cut = grant('08000002').split('<claims>')[0];
    const listing = '<sequence-cwu><s400>acgt</s400></sequence-cwu>';
    const { documents, problems } = await read(
      'week.xml', `${grant('08000001')}${listing}${cut}<us-patent-grant></us-patent-grant>${grant('08000003')}`,
    );
    assert.deepEqual(
      documents.map(({ id }) => id), ['cases/week.xml#US8000001B2', 'cases/week.xml#US8000002B2', 'cases/week.xml#US8000003B2'],
    );
    assert.deepEqual(problems, [
      'US8000002B2: it is cut short; what is there is indexed',
      'patent 3 of the file: it is damaged, and has no bibliographic data',
      'text outside any patent, such as a sequence listing, is not read (1 place); the rest is indexed',
    ]);
  });

  it('finds the same patents wherever the pieces of a file end', () => {
    const file = grant('1') + grant('2');
    assert.deepEqual([...splitPatents([...file])], [...splitPatents([file])]);
  });
});
