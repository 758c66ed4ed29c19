import assert from 'node:assert/strict';
import { HOST_DOCUMENTS } from '../../support/cli.mjs';
import { useRichEditor, whenWhole } from '../../support/query-editor.mjs';

describe('language server: explaining a line', () => {
  const editor = useRichEditor({ ...HOST_DOCUMENTS, 'who.bq': '$who = host guest' });
  const explain = (marked) =>
    whenWhole(
      () => editor.askOwn('explainQuery', marked),
      ({ isCounting }) => !isCounting,
    );
  const rows = ({ says, count, role, parts }, indent = '') => [
    `${indent}${role ? `${role}: ` : ''}${says} (${count})`,
    ...parts.flatMap((part) => rows(part, `${indent}  `)),
  ];
  const written = ({ clauses }) =>
    clauses.map((clause) => clause.map(({ text, isNegated }) => (isNegated ? '-' : '') + text).join(', '));
  const hover = async (marked) =>
    (
      await whenWhole(
        () => editor.ask('hover', marked),
        ({ contents }) => !/Counting|not ready/.test(contents.value),
      )
    ).contents.value;

  it('gives a tree in plain English with a count at each node, through imports', async () => {
    const { tree } = await explain('@import who.bq\n‸$who /s liab! % wine');
    assert.deepEqual(rows(tree), [
      'The first of these, but not the second (2)',
      '  The first in the same sentence as the second (2)',
      '    Any of these (4)',
      '      The word “host” or its plural (4)',
      '      The word “guest” or its plural (2)',
      '    Any word that starts with “liab” (4)',
      '  but not: The word “wine” or its plural (1)',
    ]);
    const [who] = tree.parts[0].parts;
    assert.deepEqual([editor.textOf(who.range), who.parts[0].range], ['$who', undefined]);
  });

  it('gives both normal forms, with a proximity as one condition', async () => {
    const { disjunctive, conjunctive } = await explain('‸ti(a b) & c /s d % e');
    assert.deepEqual(written(disjunctive).sort(), ['ti(a), c /s d, -e', 'ti(b), c /s d, -e']);
    assert.deepEqual(written(conjunctive).sort(), ['-e', 'c /s d', 'ti(a), ti(b)']);
  });

  it('tells apart the same word under other settings', async () => {
    const stemmed = await explain('@stemming on\n#1 host\n@stemming off\n‸#1 % host');
    assert.deepEqual(written(stemmed.disjunctive), ['stem(host), -host']);
    const scoped = await explain('#1 host\n@corpus *.txt\n‸#1 % host');
    assert.deepEqual(written(scoped.disjunctive), ['host (under the settings of line 1), -host']);
  });

  it('names each line of a list, and says why a clause is only approximated', async () => {
    const { tree } = await explain('@dialect ovid\nwine.af.\ncontract.af.\n‸or/1-2');
    assert.deepEqual(tree.parts.map(({ text, count }) => [text, count]), [['#1', 1], ['#2', 1]]);
    assert.match((await explain('@dialect pubmed\nwine[ti] OR ‸heart attack')).tree.parts[1].note, /PubMed/);
  });

  it('finds a contradiction', async () => {
    assert.deepEqual((await explain('‸host % (host guest)')).disjunctive, { clauses: [] });
  });

  it('refuses only the form that is huge', async () => {
    const { disjunctive, conjunctive } = await explain(Array.from({ length: 30 }, (_, i) => `(a${i} b${i} c${i})`).join(' & '));
    assert.match(disjunctive.refusal, /too large/);
    assert.equal(conjunctive.clauses.length, 30);
  });

  it('opens a line once, however often it is used', async () => {
    const { tree, disjunctive } = await explain(
      ['host', ...Array.from({ length: 60 }, (_, i) => `#${i + 1} & #${i + 1}`)].join('\n') + '‸',
    );
    assert.ok(rows(tree).length < 200);
    assert.deepEqual([tree.count, written(disjunctive)], [4, ['host']]);
  });

  it('says why a line cannot be explained', async () => {
    assert.match((await explain('‸host & (')).message, /Line 1 cannot be explained until it is corrected/);
    assert.match((await explain('')).message, /Write a search line/);
  });

  it('explains directives, imported names and the parts of other dialects in hovers', async () => {
    assert.match(await hover('@plu‸rals off'), /also finds its plural/);
    assert.equal(await hover('@import who.bq\n$w‸ho'), '`$who` stands for `host guest`, in who.bq\n\n4 documents');
    assert.match(await hover('@dialect ovid\nexp Lu‸ng/'), /records indexed with the MeSH heading “Lung” or a narrower one/);
    assert.match(
      await hover('@dialect ovid\nwine.af.\ncontract.af.\nor/1‸-2'),
      /#1` stands for `wine.af.`[^]*#2` stands for[^]*\n2 documents/,
    );
  });
});
