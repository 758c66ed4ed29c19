import assert from 'node:assert/strict';
import { Sandbox } from '../support/cli.mjs';

const grant = (number, given, family) => `<?xml version="1.0"?><us-patent-grant><us-bibliographic-data-grant>
<publication-reference><document-id><doc-number>${number}</doc-number><kind>B2</kind></document-id></publication-reference>
<invention-title>Kettle</invention-title><us-parties><inventors><inventor><addressbook><last-name>${family}</last-name>
<first-name>${given}</first-name></addressbook></inventor></inventors></us-parties></us-bibliographic-data-grant></us-patent-grant>`;

describe('a patent search', () => {
  let sandbox;
  const count = (...lines) => sandbox.json(['count', '-e', lines.join('\n')]);
  const countsOf = (...lines) => count(...lines).lines.map((line) => line.count);
  before(() => (sandbox = new Sandbox({ 'a.xml': grant('08000001', 'Ann B.', 'Marlow'), 'b.xml': grant('08000002', 'Ann', 'Teague') })));
  after(() => sandbox.remove());

  it('finds a number as it is printed and as an office lists it', () => {
    const lines = ['pn("US 8,000,001 B2")', 'pn(US-8000001-B2)', 'pn("US 8000001")', 'pn(8000001 OR 8000002)', 'pn(8000001 or 8000002)'];
    assert.deepEqual(countsOf(...lines, '@dialect uspto', 'US-8000001-B2.did.'), [1, 1, 1, 2, 2, 1]);
  });

  it('refuses a number whose country or kind would be searched by itself', () => {
    const { lines, diagnostics } = count('pn(US 8,000,001 B2)', 'pn(8000001 B2)');
    assert.deepEqual([lines.map((line) => line.count), diagnostics.map(({ code }) => code)], [[null, null], ['spaced-number', 'spaced-number']]);
  });

  it('finds an inventor by the family name first', () => {
    const lines = ['inventor("Marlow, Ann")', '@dialect uspto', '(marlow-ann OR teague-ann).in.', '@dialect espacenet', 'in="Teague Ann"'];
    assert.deepEqual(countsOf(...lines), [1, 2, 1]);
  });

  it('names the closer connector where a translation must be much wider', () => {
    const { changes } = sandbox.json(['translate', '-e', 'clm(lid /5 spout)', '--to', 'uspto']);
    assert.match(changes[0].message, /`NEAR5` is closer/);
  });
});
