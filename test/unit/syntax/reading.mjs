import assert from 'node:assert/strict';
import { readQueryFile } from '../../../server/src/syntax/query-file.ts';

/**
 * Reads a file in which ⟦ and ⟧ surround the characters of each problem, and checks that those are all
 * its problems. `outline` is the last line's tree, and `fixed` the text after each fix of the first problem.
 */
export function read(marked, options) {
  const text = marked.replace(/[⟦⟧]/g, '');
  const file = readQueryFile(text, options);
  const remarked = file.problems.reduceRight(
    (result, { range }) => replace(result, range, `⟦${result.slice(range.start, range.end)}⟧`), text,
  );
  assert.equal(remarked, marked, `${remarked}\n${file.problems.map(({ message }) => message).join('\n')}`);
  const last = file.statements.at(-1);
  return {
    ...file,
    text,
    last,
    outline: last && outline(last.tree),
    runnable: file.statements.map((statement) => statement.runnable),
    kinds: file.problems.map(({ severity, code }) => `${severity} ${code}`),
    fixed: file.problems[0]?.fixes.map((fix) => replace(text, fix.range, fix.text)),
  };
}

function replace(text, { start, end }, replacement) {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** A tree with every grouping written out. In a term, `-` is a joint that may close and `_` one that may not. */
export function outline(node) {
  const call = (name, ...operands) => `${name}(${operands.map(outline).join(', ')})`;
  switch (node.kind) {
    case 'term':
      return { start: '^', whole: '=', undefined: '' }[node.anchor] + node.words.map((word, i) => joint(node, i) + spell(word)).join('');
    case 'dates': return `${node.field}[${node.days.map(({ from, to }) => `${from}..${to}`).join(' ')}]`;
    case 'heading': return `${node.exploded ? 'exp ' : ''}${node.major ? '*' : ''}<${node.name ?? ''}>/${node.subheadings}`;
    case 'limit': return `${node.by}=${node.value}`;
    case 'between':
      return `${node.of}${node.from?.included ? '[' : '{'}${node.from?.value ?? ''}..${node.to?.value ?? ''}${node.to?.included ? ']' : '}'}`;
    case 'cluster': return call(`${node.counting}${node.slack}`, ...node.operands);
    case 'everything': return 'all';
    case 'approximate': return `≈${outline(node.operand)}`;
    case 'or': case 'and': case 'xor': return call(node.kind, ...node.operands);
    case 'except': return call('except', node.kept, ...node.removed);
    case 'near': return call(connector(node.proximity), node.left, node.right);
    case 'someOf': return call(`min${node.least}`, ...node.operands);
    case 'atLeast': return call(`atleast${node.times}`, node.operand);
    case 'fields': return call(String(node.fields), node.operand);
    case 'capitals': return call(`${node.capitals}caps`, node.operand);
    case 'weight': return call(`^${node.weight}`, node.operand);
    case 'reference': return call(node.label, node.operand);
    case 'brackets': return outline(node.operand);
    case 'invalid': return '∅';
    default: return call(node.kind, node.operand);
  }
}

function joint({ closable }, index) {
  return index === 0 ? '' : closable[index - 1] ? '-' : '_';
}

function spell(word) {
  if (word.kind === 'word') return (word.exact ? '#' : '') + word.text;
  if (word.kind === 'fuzzy') return `${word.text}~${word.edits}`;
  return word.pieces.map(
    (piece) => (typeof piece === 'string' ? piece : piece.least === 0 && piece.most === Infinity ? '*' : `{${piece.least},${piece.most}}`),
  ).join('');
}

function connector({ unit, distance, ordered, negated }) {
  return `${negated ? 'not' : ''}${ordered ? '+' : '/'}${distance || ''}${unit === 'word' ? '' : unit[0]}`;
}

/** One test for each query, which must run, have no problem and give this outline. */
export function itReads(outlines, options) {
  for (const [query, expected] of Object.entries(outlines)) {
    it(`reads ${JSON.stringify(query)}`, () => {
      const { outline: actual, last } = read(query, options);
      assert.equal(actual, expected);
      assert.equal(last.runnable, true);
    });
  }
}

/** One test for each marked text, which must have just this problem and, first of all, these fixes. */
export function itReports(kind, fixes, options) {
  for (const [marked, expected] of Object.entries(fixes)) {
    it(`reports ${JSON.stringify(marked)}`, () => {
      const { kinds, fixed, last } = read(marked, options);
      assert.deepEqual(kinds, [kind]);
      assert.deepEqual(fixed.slice(0, expected.length), expected);
      assert.equal(last.runnable, !kind.startsWith('error'));
    });
  }
}
