import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applied, useQueryEditor } from '../support/query-editor.mjs';
import { seeded } from '../support/seeded.mjs';

const ENDINGS = ['', 's', 'e', 'es', 'ed', 'er', 'ers', 'ing', 'ings', 'y', 'ies', 'ute', 'utes', 'or'];
const WORDS = ENDINGS.map((ending) => `plan${ending}`);
/** Each has one word next to `key`, and another far from it. */
const DOCUMENTS = WORDS.flatMap((near, place) => [1, 5].map((step) => ({ near, far: WORDS[(place + step) % WORDS.length] })));
const PLACES = {
  '‸plan!': ({ near, far }) => [near, far],
  '"key ‸plan!"': ({ near }) => [near],
  'key /1 ‸plan*': ({ near }) => [near],
  '@stemming on\nkey +2 ‸plan!': ({ near }) => [near],
  '@dialect westlaw\n‸plan! /2 key': ({ near }) => [near],
  '@dialect lucene\nkey AND ‸plan*': ({ near, far }) => [near, far],
};

describe('unticking words', () => {
  const editor = useQueryEditor(
    Object.fromEntries(DOCUMENTS.map(({ near, far }, id) => [`${id}.txt`, `A key ${near} is one thing, and a ${far} is another.`])),
  );

  it('keeps exactly the documents that have a ticked word in the right place', () =>
    fc.assert(fc.asyncProperty(fc.constantFrom(...Object.keys(PLACES)), fc.subarray(WORDS, {
      minLength: 1, maxLength: WORDS.length - 1,
    }), async (text, leftOut) => {
      await editor.write(text);
      await editor.write(applied(editor.text, [await editor.askHere('leaveOutWords', { listedIn: editor.text, leftOut })]));
      const wanted = DOCUMENTS.filter((document) => PLACES[text](document).some((word) => !leftOut.includes(word)));
      assert.equal(await editor.count(), wanted.length, editor.text);
    }), seeded(60)));
});
