import assert from 'node:assert/strict';
import { readCaption } from '../../../server/src/formats/caption.ts';
import { read, valuesOf } from './files.mjs';

const COURT = ['United States Court of Appeals', 'for the Ninth Circuit'];
const PARTIES = ['No. 18-2044', 'ANN HALE, ET AL.,', 'Plaintiffs, Appellants,', 'v.', 'BRANDT ROOFING', 'COMPANY,', 'Defendant, Appellee.'];
const CAPTION = { title: 'ANN HALE, ET AL. v. BRANDT ROOFING COMPANY', court: COURT.join(' '), date: { from: 20190304, to: 20190304 } };
const captionOf = (...lines) => readCaption(lines.flat().join('\n'));

describe('a caption', () => {
  it('gives the parties, the court and the day', () => {
    assert.deepEqual(captionOf(COURT, PARTIES, 'March 4, 2019'), CAPTION);
    assert.deepEqual(captionOf(`March 4, 2019 ${COURT[0].toUpperCase()}`, PARTIES).date, CAPTION.date);
  });

  it('is read past line numbers', () => {
    assert.deepEqual(captionOf([...COURT, ...PARTIES, 'March 4, 2019'].map((line, at) => `${at + 1}   ${line}`)), CAPTION);
  });

  it('takes the day of decision, not of argument', () => {
    assert.deepEqual(captionOf(COURT, PARTIES, '(Argued: January 9, 2019    Decided: March 4, 2019)').date, CAPTION.date);
    assert.equal(captionOf(COURT, PARTIES, 'Argued:', 'January 9, 2019').date, undefined);
  });

  it('gives no day where there are two', () => {
    assert.equal(captionOf('April 1, 2019', COURT, PARTIES, 'March 4, 2019').date, undefined);
  });

  it('takes the day that an errata sheet gives for its opinion, not the day of the sheet', () => {
    const sheet = ['ERRATA SHEET', 'The opinion of this Court, issued on March 4,', '2019, is amended as follows:'];
    assert.deepEqual(captionOf('April 1, 2019', COURT, PARTIES, sheet).date, CAPTION.date);
  });

  it('gives a court one name, however it is printed', () => {
    const printed = [COURT, COURT.map((line) => line.toUpperCase()), [COURT[0], 'Ninth Circuit']];
    assert.deepEqual([...new Set(printed.map((court) => captionOf(court, PARTIES).court))], [
      'United States Court of Appeals for the Ninth Circuit',
    ]);
  });

  it('may name one party', () => {
    assert.equal(captionOf(COURT, 'No. 18-2044', 'IN RE:', 'ANN HALE,', 'Debtor.').title, 'IN RE: ANN HALE');
  });

  it('is not found in prose about a court', () => {
    assert.equal(captionOf('The Supreme Court decided Hale v. Brandt on', 'March 4, 2019'), undefined);
    assert.equal(captionOf('The Supreme Court', 'In Hale v. Brandt it held that the roofer had to pay for the floors.'), undefined);
  });

  it("adds to a text file's values, and leaves its name and text as they are", async () => {
    const content = [...COURT, ...PARTIES, 'March 4, 2019'].join('\r\n');
    const { documents: [document] } = await read('roof-case.txt', content);
    assert.equal(document.title, CAPTION.title);
    assert.deepEqual(['title', 'court', 'text'].map((field) => valuesOf(document, field)), [
      ['roof-case', CAPTION.title], [CAPTION.court], [content],
    ]);
    assert.deepEqual(document.dates, [{ field: 'date', ...CAPTION.date }]);
  });
});
