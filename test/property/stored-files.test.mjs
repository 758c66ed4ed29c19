// Each value of a stored file in turn is given another type. A file that passed its check with one could crash what reads it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ALERT_FORMAT } from '../../server/src/review/alert-format.ts';
import { DECISIONS_FORMAT } from '../../server/src/review/duplicates-format.ts';
import { MARKS_FORMAT } from '../../server/src/review/marks/format.ts';
import { RUNS_FORMAT } from '../../server/src/review/runs/format.ts';
import { SAMPLE_FORMAT } from '../../server/src/review/sample-format.ts';

const fixture = (name) => JSON.parse(readFileSync(new URL(`../cli/fixtures/${name}-1.json`, import.meta.url), 'utf8'));
const named = { id: 'a.txt', title: 'A' };
const FILES = [
  [ALERT_FORMAT, fixture('alert')],
  [RUNS_FORMAT, fixture('runs')],
  [SAMPLE_FORMAT, fixture('sample')],
  [
    MARKS_FORMAT,
    { lines: [{ number: 1, name: 'a', query: 'a', words: 'a', marks: [{ ...named, mark: 'relevant', fingerprint: 'f' }] }], unmarked: '' },
  ],
  [DECISIONS_FORMAT, { removedInRecord: true, merged: [[named]], different: [[named]], separated: [named] }],
];

const kindOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value);

function* changesTo(value, path = '') {
  for (const other of [null, 0.5, 'text', true, [null], { key: null }]) if (path && kindOf(other) !== kindOf(value)) yield [path, other];
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    for (const [place, inner] of changesTo(value[key], `${path}/${key}`)) {
      yield [place, Object.assign(structuredClone(value), { [key]: inner })];
    }
  }
}

describe('stored files', () => {
  for (const [{ name, faultIn }, file] of FILES) {
    it(`refuses a ${name} file in which any value has the wrong type`, () => {
      const content = Object.fromEntries(Object.entries(file).filter(([key]) => key !== 'format' && key !== 'version'));
      assert.equal(faultIn(content), undefined);
      const passed = [...changesTo(content)].filter(([, changed]) => faultIn(changed) === undefined).map(([place]) => place);
      assert.deepEqual([...new Set(passed)], []);
    });
  }
});
