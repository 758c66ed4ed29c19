import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bitsOf } from '../../server/src/index/bits.ts';
import { ListWriter, readList, readListInZone } from '../../server/src/index/packed-list.ts';
import { seeded } from '../support/seeded.mjs';

function written(values, skips) {
  const writer = new ListWriter(0, skips);
  writer.write(Int32Array.of(7));
  const offset = writer.length;
  writer.write(Int32Array.from(values));
  return { view: new DataView(writer.bytes().slice().buffer), offset, end: writer.length };
}

const gapsBelow = (bits) => fc.array(fc.nat(2 ** bits - 1), { minLength: 1, maxLength: 200, size: 'max' });
const ascending = fc.integer({ min: 0, max: 27 }).chain(gapsBelow).map((gaps) => {
  let value = 0;
  return gaps.map((gap) => (value += gap)).filter((sum) => sum < 2 ** 28);
});

describe('packed lists', () => {
  it('give back any integers', () => {
    const property = fc.property(fc.oneof(ascending, fc.array(fc.integer(), { maxLength: 100, size: 'max' })), (values) => {
      const [{ view, offset, end }, out] = [written(values), new Int32Array(values.length)];
      assert.equal(readList(view, offset, values.length, out, 0), end);
      assert.deepEqual([...out], values);
    });
    fc.assert(property, seeded(500));
  });

  it('skip only what is outside a zone', () => {
    const property = fc.property(ascending, fc.array(fc.nat(), { maxLength: 5 }), fc.integer({
      min: 8, max: 14,
    }), (values, picks, shift) => {
      const cells = picks.map((pick) => values[pick % values.length] >> shift);
      const [{ view, offset }, out] = [written(values, 'with skips'), new Int32Array(values.length)];
      const count = readListInZone(view, offset, values.length, { cells: bitsOf(2 ** (28 - shift), cells), shift }, out, 0);
      assert.deepEqual([...out.subarray(0, count)], values.filter((value) => cells.includes(value >> shift)));
    });
    fc.assert(property, seeded(500));
  });
});
