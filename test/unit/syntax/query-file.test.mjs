import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { parseRanking } from '../../../server/src/syntax/query-file.ts';
import { itReads, itReports, read } from './reading.mjs';

function withFiles(files) {
  const byPath = new Map(Object.entries(files).map(([path, text]) => [resolve('/searches', path), text]));
  return { path: resolve('/searches/main.bq'), readImport: (path) => byPath.get(path) };
}

describe('a query file', () => {
  describe('lines', () => {
    itReads({
      '\ufeffcat // pets\r\n// more\r\n   & dog': 'and(cat, dog)',
      '(cat\n  dog\n) & vet': 'and(or(cat, dog), vet)',
      'cat\n\n  dog': 'dog',
      '  cat\n  dog': 'dog',
      '"dram\n  shop // x"': 'dram_shop_x',
    });

    it('gives each its number, name, text and ranges', () => {
      const { statements, text } = read('$Pet = cat // or\n   dog\n2. vet\n#3 $all = $pet & #2\nbird');
      const seen = statements.map(({ number, name, text: query, range, queryRange }) => [
        number, name, query, text[range.start], text.slice(queryRange.start, queryRange.end),
      ]);
      assert.deepEqual(seen, [
        [1, 'Pet', 'cat dog', '$', 'cat // or\n   dog'],
        [2, undefined, 'vet', '2', 'vet'],
        [3, 'all', '$pet & #2', '#', '$pet & #2'],
        [4, undefined, 'bird', 'b', 'bird'],
      ]);
    });

    it('stops only the lines that have an error or refer to one', () => {
      assert.deepEqual(read('⟦(⟧cat\n⟦"dog⟧\nvet\n#1 & #3\n#4\n#3').runnable, [false, false, true, false, false, true]);
    });
  });

  describe('labels', () => {
    itReads({
      'a\nb\n#1 NOT #2': 'and(#1(a), not(#2(b)))', 'a\n#2 NOT #1': 'not(#1(a))', 'a\n#1 /s b': '/s(#1(a), b)',
      'a\n#2 #1 b': 'or(#1(a), b)',
    });
    itReports('error unknown-label', { 'a & ⟦#1⟧': ['a & "1"'], '$alcohol = a\n⟦$alcohl⟧': ['$alcohol = a\n$alcohol'] });
    itReports('error repeated-label', { '#1 a\n⟦#1⟧ b\n#1 & c': ['#1 a\n#2 b\n#1 & c'], '$x = a\n⟦$X⟧ = b': [] });
    itReports('error misplaced-label', { 'a\n  ⟦$x =⟧ b': [] });
    itReports('warning number-jump', { '#1 a\n⟦#5⟧ b': ['#1 a\n#2 b'] });
    itReports('warning indented-label', { '1. a\n  ⟦2.⟧ b': [] });
    itReports('warning bare-number', { '⟦1⟧ aspirin': ['#1 aspirin'] });

    it('shares the tree of the line referred to', () => {
      const { statements: [first, second] } = read('a b\n#1 & #1');
      assert.deepEqual(second.tree.operands.map(({ operand }) => operand === first.tree), [true, true]);
    });
  });

  describe('directives', () => {
    it('hold from there on, and a referenced line keeps its own', () => {
      const { last, kinds } = read('a\n@plurals off\n@stemming ON\n@corpus x/** "y z/*"\n⟦#1⟧ & b');
      const [{ operand: a }, b] = last.tree.operands;
      assert.deepEqual([a.plurals, a.stemming, a.files], [true, false, undefined]);
      assert.deepEqual([b.plurals, b.stemming, b.files], [false, true, ['x/**', 'y z/*']]);
      assert.deepEqual(kinds, ['info other-corpus']);
    });

    it('give the line above its expected documents', () => {
      const { statements } = read('a\n@expect S01, "old cases/b.txt" // known\n@hits 1,234\n@note any text\nb');
      assert.deepEqual(statements.map(({ expects }) => expects.map(({ id }) => id)), [['S01', 'old cases/b.txt'], []]);
    });

    it('choose the ranking', () => {
      assert.deepEqual(read('a\n@rank BM25 b = 0.5\nb').statements.map(({ ranking }) => ranking.b), [0.75, 0.5]);
      const { ranking: { model, k1, b }, problems } = parseRanking('bm25 k1=2');
      assert.deepEqual([model, k1, b, problems], ['bm25', 2, 0.75, []]);
      assert.deepEqual(read('@rank ⟦pagerank⟧ p=2\n@rank bm25 ⟦b=2⟧').kinds, ['error unknown-ranking', 'error bad-ranking']);
    });

    it('are checked', () => {
      const { kinds, fixed } = read('⟦@plural⟧ off\n@stemming ⟦yes⟧\n⟦@corpus⟧\n@expect ⟦x⟧\n@note a\n  ⟦b⟧');
      assert.deepEqual(kinds, ['error unknown-directive', ...Array(3).fill('error bad-directive'), 'warning indented-line']);
      assert.match(fixed[0], /^@plurals off/);
    });

    it('leave lines without a count where a mistake makes their meaning a guess', () => {
      assert.deepEqual(read('a\n⟦@corpos⟧ x\nb\n@corpus x\nc\n@plurals ⟦of⟧\nd\n@plurals off\n⟦@titel⟧ x\ne').runnable, [
        true, false, true, false, true,
      ]);
    });

    it('leave lines in an unknown dialect without a count', () => {
      assert.deepEqual(read('a\n@dialect ⟦dialog⟧\nb.ti.\n@dialect terms\nc').runnable, [true, false, true]);
      assert.deepEqual(read('⟦a⟧\nb', { dialect: 'dialog' }).runnable, [false, false]);
    });
  });

  describe('imports', () => {
    it('bring names with the settings that they have there', () => {
      const files = withFiles({ 'f/rct.bq': '@import words.bq\n@plurals off\n$rct = trial & $random', 'f/words.bq': '$random = random!' });
      const { outline, last, imports } = read('@import f/rct.bq\n$rct', files);
      assert.equal(outline, '$rct(and(trial, $random(random*)))');
      assert.deepEqual([last.number, last.runnable, last.tree.operand.operands[0].plurals], [1, true, false]);
      assert.deepEqual(imports, [resolve('/searches/f/rct.bq'), resolve('/searches/f/words.bq')]);
    });

    itReports('error bad-import', { '@import ⟦none.bq⟧\n$x': [], '@import ⟦broken.bq⟧\n$x': [] }, withFiles({ 'broken.bq': '$x = a &' }));
    itReports('error repeated-label', { '$x = a\n@import ⟦x.bq⟧\n$x': [] }, withFiles({ 'x.bq': '$x = b' }));

    it('report a circle once', () => {
      const { problems } = read('@import ⟦a.bq⟧', withFiles({ 'a.bq': '@import b.bq', 'b.bq': '@import main.bq' }));
      assert.match(problems[0].message, /`main.bq` is imported in a circle/);
    });
  });
});
