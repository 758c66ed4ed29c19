// Each is read in about a second. Work that grew with the square of its length would take far longer than a test may.
import assert from 'node:assert/strict';
import { indexed } from '../../support/fuzz/reading.mjs';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const INPUTS = {
  'nested Unicode groups.rtf': () => `{\\rtf1 ${'{\\upr '.repeat(200_000)}${'{\\ud }'.repeat(200_000)}${'}'.repeat(200_000)} last}`,
  'numbers that parsing would change.jsonl': () => `{"title": "last", ${many(60_000, (at) => `"n${at}": 1.50`).join()}}`,
  'columns that share no row.json': () => `{"title": {"0": "last"}, ${many(20_000, (at) => `"c${at}": {"${at}": "a"}`).join()}}`,
  'long nested keys.jsonl': () => `{"title": "last", "${'k'.repeat(500_000)}": {${many(20_000, (at) => `"k${at}": 1`).join()}}}`,
  'a list under a long key.jsonl': () => JSON.stringify({ title: 'last', ['k'.repeat(500_000)]: many(20_000, String) }),
  'dates.jsonl': () => JSON.stringify({ title: 'last', date: many(100_000, () => '2001-02-03'), filed: many(100_000, () => 'never') }),
  'quoted headers.mbox': () => `From a\nSubject: last\n\n${'--- Forwarded\nFrom: a\nMessage-ID: <a>\n\n'.repeat(50_000)}`,
};

describe('long input', () => {
  for (const [name, make] of Object.entries(INPUTS)) {
    it(`is read whole: ${name}`, async () => {
      const { documents } = await indexed(name, Buffer.from(make()));
      assert.ok(documents.some(({ words }) => words.has('last')));
    });
  }
});
