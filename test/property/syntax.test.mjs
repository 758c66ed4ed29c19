import assert from 'node:assert/strict';
import fc from 'fast-check';
import { operandsOf } from '../../server/src/query/model.ts';
import { readQueryFile } from '../../server/src/syntax/query-file.ts';
import { read } from '../unit/syntax/reading.mjs';

const SEED = 20;

const FRAGMENTS = [
  ...'cat dog liab! 5 2005 s é 特 𝒳 AND OR NOT BUT adj3 N3 aft to H04L 29/06 #1 #2 $x $x= 1. /5 /s +p w/2 ti( da( cpc( min2( atleast2( foo( [tiab] .ti. &amp; // @corpus @rank'.split(' '),
  ...'()()"“&%,/+-*?!~^#$=:.\'[]{}|¬∧∨§\u00ad\u0301\ud800', ' ', ' ', ' ', '\n', '\n  ', '\r\n',
];
const anyText = fc
  .array(fc.tuple(fc.constantFrom(...FRAGMENTS), fc.constantFrom('', ' ')), { maxLength: 12 })
  .map((parts) => parts.flat().join(''));

/** The nodes written in one line. */
function ownNodes(node) {
  return [node, ...(node.kind === 'reference' ? [] : operandsOf(node).flatMap(ownNodes))];
}

/** Tightest first. The first and the last two take any number of operands. */
const RANKED = ['OR', '+2', '/2', '/7', '+s', '/s', '/2s', '+p', '/p', '&', '%'];
const NAMES = { OR: 'or', '&': 'and', '%': 'except' };

/** A random tree, written with no more brackets than the ranks require. */
function written(depth, ranks) {
  const leaf = fc.constantFrom('cat', 'dog', 'vet').map((word) => ({ text: word, outline: word, rank: -1 }));
  if (depth === 0) return leaf;
  const joined = fc.constantFrom(...ranks).chain((connector) => {
    const rank = RANKED.indexOf(connector);
    const operand = written(depth - 1, rank < RANKED.indexOf('&') ? RANKED.slice(0, -2) : ranks);
    return fc.tuple(operand, operand).map(([left, right]) => {
      const bracketed = (side, bareUpTo) => (side.rank <= bareUpTo ? side.text : `(${side.text})`);
      const text = `${bracketed(left, NAMES[connector] ? rank - 1 : rank)} ${connector} ${bracketed(right, rank - 1)}`;
      return { text, outline: `${NAMES[connector] ?? connector}(${left.outline}, ${right.outline})`, rank };
    });
  });
  return fc.oneof(leaf, joined, joined, joined);
}

describe('reading queries', () => {
  it('groups connectors by rank, and from the left', () => {
    fc.assert(fc.property(written(4, RANKED), ({ text, outline }) => assert.equal(read(text).outline, outline)), {
      seed: SEED, numRuns: 500,
    });
  });

  it('gives a sound tree or an error for any text', () => {
    fc.assert(fc.property(anyText, (text) => {
      const { statements, problems } = readQueryFile(text);
      const assertInside = (inner, outer) => assert.ok(outer.start <= inner.start && inner.start <= inner.end && inner.end <= outer.end);
      for (const { range, fixes } of problems) {
        assert.ok(range.start < range.end);
        for (const place of [range, ...fixes.map((fix) => fix.range)]) assertInside(place, { start: 0, end: text.length });
      }
      for (const { tree, range, runnable, operators } of statements) {
        const nodes = ownNodes(tree);
        for (const part of [...nodes, ...operators]) assertInside(part.range, range);
        const errors = problems.filter((found) => found.severity === 'error' && found.range.start < range.end);
        if (!runnable) assert.notEqual(errors.length, 0);
        else assert.ok(errors.every((found) => found.range.start < range.start) && nodes.every(({ kind }) => kind !== 'invalid'));
        for (const term of nodes.filter(({ kind }) => kind === 'term')) assert.equal(term.closable.length, term.words.length - 1);
      }
    }), { seed: SEED, numRuns: 5000 });
  });
});
