// Each dialect's own searches, damaged, are read and then run.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readQueryFile } from '../../server/src/syntax/query-file.ts';
import { Corpus } from '../support/corpus.mjs';
import { edited, edits } from '../support/fuzz/files.mjs';
import { seeded } from '../support/seeded.mjs';
import { RECORDS, SAMPLES } from '../support/translation/samples.mjs';

const STRAY = 'zebu';
const CLOSING = /[\s)\]}"'./]/g;

describe('damaged searches', () => {
  let corpus, backend;
  before(async () => ({ backend } = await (corpus = new Corpus(RECORDS)).open()));
  after(() => corpus.remove());

  for (const [dialect, samples] of Object.entries(SAMPLES)) {
    const damaged = fc.tuple(fc.constantFrom(...samples), fc.array(edits, { maxLength: 2 }))
      .map(([sample, all]) => all.reduce(edited, sample));

    it(`lose no word in silence, in ${dialect}`, () => {
      fc.assert(fc.property(damaged, fc.nat(), (text, place) => {
        const places = [0, ...Array.from(text.matchAll(CLOSING), ({ index }) => index + 1), text.length];
        const at = places[place % places.length];
        const search = `${text.slice(0, at)} ${STRAY} ${text.slice(at)}`;
        const { statements, problems } = readQueryFile(search, { dialect });
        const isRead = statements.some(({ tree }) => JSON.stringify(tree).toLowerCase().includes(STRAY));
        assert.ok(isRead || problems.length > 0 || new RegExp(`(?://|^\\s*@).*${STRAY}`, 'm').test(search), search);
      }), seeded(300));
    });

    it(`count what they list, and the rest under NOT, in ${dialect}`, () => fc.assert(fc.asyncProperty(damaged, async (text) => {
      for (const { tree, ranking } of readQueryFile(text, { dialect }).statements.filter(({ runnable }) => runnable)) {
        const { counts: [found, others], documents } = await backend.count([tree, { kind: 'not', operand: tree, range: tree.range }]);
        // What stands in for a part that cannot be searched errs towards more documents, under NOT too.
        if (found.refusal || found.caveats.length > 0) continue;
        const { pages: [{ hits }] } = await backend.search([{ query: tree, ranking, offset: 0, limit: Infinity, passages: true }]);
        assert.deepEqual([hits.filter(({ partial }) => !partial).length, documents - others.count], [found.count, found.count], text);
      }
    }), seeded(60)));
  }
});
