import assert from 'node:assert/strict';
import fc from 'fast-check';
import { edited, edits } from '../support/fuzz/files.mjs';
import { PROGRAM_FAULT } from '../support/fuzz/reading.mjs';
import { SIDE_FILES } from '../support/fuzz/side-files.mjs';
import { seeded } from '../support/seeded.mjs';

describe('settings, lists and other files beside the documents', () => {
  for (const { name, sample, read } of SIDE_FILES) {
    it(`reads a damaged ${name}, or refuses it in plain words`, async () => {
      assert.equal(await read(sample), undefined);
      await fc.assert(fc.asyncProperty(fc.array(edits, { minLength: 1, maxLength: 3 }), async (some) => {
        assert.doesNotMatch((await read(some.reduce(edited, sample))) ?? '', PROGRAM_FAULT);
      }), seeded(100));
    });
  }
});
