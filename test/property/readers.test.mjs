import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DOCUMENT_FILES, edited, edits, fileOf, FILES, packed, RECORD_FILES, recordOf, SIGNS, signs } from '../support/fuzz/files.mjs';
import { indexed } from '../support/fuzz/reading.mjs';
import { seeded } from '../support/seeded.mjs';
import { emlOf, msgOf, zipOf } from '../unit/formats/containers/samples.mjs';
import { lines, makePdf } from '../unit/formats/pdf/make-pdf.mjs';

const oneLine = signs(SIGNS.filter((sign) => !/[\n\u2028]/.test(sign)));
const records = fc.array(fc.tuple(oneLine, signs()), { minLength: 2, maxLength: 4 })
  .map((all) => all.map((texts, at) => recordOf(at, ...texts)));
const PLAIN = [0, 1, 2, 3].map((index) => recordOf(index));

const wordsOf = ({ title, abstract }) => `${title} ${abstract}`.toLowerCase().match(/\b(?:title|heading|first|last)[a-h]\b/g);
const holders = ({ documents }, record) => documents.filter(({ words }) => wordsOf(record).every((word) => words.has(word)));
const holdsOnly = (read, record) => holders(read, record).length === 1 &&
  PLAIN.every((other) => other.id === record.id || !holders(read, record)[0].words.has(wordsOf(other)[0]));
const check = (runs, ...inputsAndTest) => fc.assert(fc.asyncProperty(...inputsAndTest), seeded(runs));

describe('readers, on generated files', () => {
  for (const name of Object.keys(FILES)) {
    it(`finds every record of ${name}, whatever its text holds`, () => check(40, records, async (written) => {
      const read = await indexed(name, packed(name, fileOf(name, written)));
      assert.equal(read.documents.length, name in DOCUMENT_FILES ? 1 : written.length);
      for (const record of written) assert.equal(holders(read, record).length, 1, record.title);
    }));

    it(`loses no other record of ${name} in silence when one is damaged`, () => check(80, edits, async (edit) => {
      const damaged = (text, index) => (index === 1 ? edited(text, edit) : text);
      const read = await indexed(name, packed(name, fileOf(name, PLAIN, damaged)));
      if (read.problems.length > 0) return;
      if (name in RECORD_FILES) assert.ok(read.documents.length >= PLAIN.length, `${read.documents.length} documents`);
      for (const record of name in RECORD_FILES ? PLAIN.toSpliced(1, 1) : [PLAIN[0]]) {
        assert.ok(name in RECORD_FILES ? holdsOnly(read, record) : holders(read, record).length === 1, record.title);
      }
    }));

    it(`keeps the whole records of ${name} when it is cut short, or says why not`, () => check(25, fc.nat(9999), async (at) => {
      const text = fileOf(name, PLAIN);
      const kept = text.slice(0, at % text.length);
      const read = await indexed(name, packed(name, kept));
      const whole = PLAIN.filter((_, index) => index < 3 && kept.includes(PLAIN[index + 1].title));
      assert.ok(read.problems.length > 0 || whole.every((record) => holders(read, record).length === 1));
    }));
  }

  const BINARY = {
    'a.zip': zipOf({ 'a.txt': 'Firsta', 'b.eml': emlOf('Firstb') }),
    'a.docx': packed('a.docx', fileOf('a.docx', PLAIN)),
    'a.xlsx': packed('a.xlsx', fileOf('a.xlsx', PLAIN)),
    'a.msg': msgOf({ '0037001F': 'Firsta', '1000001F': 'Firstb' }),
    'a.pdf': makePdf([lines(72, 72, ['Firsta and', 'Firstb.'])]),
  };
  for (const [name, bytes] of Object.entries(BINARY)) {
    it(`gives a document or a plain reason for ${name} with a changed byte`, () => check(60, fc.nat(bytes.length - 1), fc.integer({
      min: 1, max: 255,
    }), async (at, bits) => {
      const { documents, problems } = await indexed(name, Buffer.from(bytes).fill(bytes[at] ^ bits, at, at + 1));
      assert.ok(documents.length + problems.length > 0);
      // These have checksums, so their words cannot change unnoticed.
      if (/x$/.test(name) && problems.length === 0) assert.deepEqual(documents, (await indexed(name, bytes)).documents);
    }));
  }
});
