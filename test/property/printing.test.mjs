import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readQueryFile } from '../../server/src/syntax/query-file.ts';
import { printTerms } from '../../server/src/translation/terms/printer.ts';
import { queries, textOf } from '../support/naive/queries.mjs';
import { seeded } from '../support/seeded.mjs';

const lastLine = (text) => readQueryFile(text).statements.at(-1);
const reprinted = (text, options) => printTerms(lastLine(text).tree, options);

/** Without places, brackets, and the grouping of equal connectors. */
function shapeOf(tree) {
  const flat = (node, kind) =>
    node.kind === 'brackets'
      ? flat(node.operand, kind)
      : node.kind === kind ? node.operands.flatMap((operand) => flat(operand, kind)) : [node];
  return JSON.stringify(tree, (key, value) => {
    if (key === 'range') return undefined;
    const node = value?.kind === 'brackets' ? flat(value)[0] : value;
    return node?.kind === 'or' || node?.kind === 'and' ? { kind: node.kind, operands: flat(node, node.kind) } : node;
  });
}

describe('Printing the terms syntax', () => {
  it('gives text that reads as the same query', () => {
    fc.assert(fc.property(queries(3), (query) => {
      const { tree, runnable } = lastLine(textOf(query));
      fc.pre(runnable);
      assert.equal(shapeOf(lastLine(printTerms(tree).text).tree), shapeOf(tree));
    }), seeded(300));
  });

  for (const text of [
    '"and" OR "adj3" OR "12"', 'i.r.s. & good-will', 'mh(="lung #disease")', 'cpc(H04L 29/06 OR H04L OR ="H04L 29/06")',
    'da(aft 2018) % da(bef 2020-03)', 'da(2010-01 to 2020-06)', '(a OR b)^0.5',
  ]) {
    it(`keeps ${text}`, () => assert.equal(reprinted(text).text, text));
  }

  it('keeps references, or writes them out with their settings', () => {
    const file = '@plurals off\n$a = cat dog!\n@plurals on\n$a & #1 & bee';
    assert.equal(reprinted(file).text, '$a & #1 & bee');
    assert.equal(reprinted(file, { inline: true }).text, '(#cat OR dog!) & (#cat OR dog!) & bee');
  });

  it('refuses to write out lines that double at each step', () => {
    const file = ['cat', ...Array.from({ length: 60 }, (_, i) => `#${i + 1} & #${i + 1}`)].join('\n');
    assert.match(reprinted(file, { inline: true }).refusal, /more than 50,000 terms/);
  });
});
