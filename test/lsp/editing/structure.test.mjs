import assert from 'node:assert/strict';
import { rangeOf } from '../../support/lsp-client.mjs';
import { applied, useRichEditor } from '../../support/query-editor.mjs';

describe('language server: colours, outline, folding, selection and formatting', () => {
  const editor = useRichEditor({});
  const options = { tabSize: 4, insertSpaces: true };

  async function colours(text) {
    const { data } = await editor.ask('semanticTokens/full', text);
    const { tokenTypes } = editor.client.serverCapabilities.semanticTokensProvider.legend;
    const found = [];
    for (let i = 0, line = 0, character = 0; i < data.length; i += 5) {
      character = data[i] > 0 ? data[i + 1] : character + data[i + 1];
      line += data[i];
      found.push(`${editor.textOf(rangeOf(line, character, line, character + data[i + 2]))} ${tokenTypes[data[i + 3]]}`);
    }
    return found;
  }

  it('colours each word by how it is read', async () => {
    assert.deepEqual(await colours('@plurals off\r\n$a = "😀 and\r\n  x" and ti(b) // c\r\n#1 /s caps(d)'), [
      '@plurals macro',
      '$a type',
      '"😀 and string',
      'x" string',
      'and keyword',
      'ti property',
      '// c comment',
      '#1 variable',
      '/s operator',
      'caps function',
    ]);
  });

  it("colours a database's syntax", async () => {
    assert.deepEqual(await colours('@dialect ovid\n1. exp Cats/\n2. (a adj3 b).ti.\n3. 1 and 2').then((found) => found.slice(-7)), [
      '2. type',
      'adj3 operator',
      '.ti. property',
      '3. type',
      '1 variable',
      'and keyword',
      '2 variable',
    ]);
  });

  it('lists lines under the comments above them', async () => {
    const shape = ({ name, detail, children }) => (children.length > 0 ? [name, children.map(shape)] : `${name}: ${detail}`);
    const outline = await editor.ask('documentSymbol', '// Pets\n$pet = cat\n  dog\nbee\n\n#1 & #2');
    assert.deepEqual(outline.map(shape), [['Pets', ['#1 $pet: cat dog', '#2: bee']], '#3: #1 & #2']);
  });

  it('folds sections, long lines and brackets', async () => {
    const folds = await editor.ask('foldingRange', '// Pets\ncat\n  & (dog\n    bee\n  )\nant');
    assert.deepEqual(
      folds.map(({ startLine, endLine }) => [startLine, endLine]),
      [
        [0, 5],
        [1, 4],
        [2, 4],
      ],
    );
  });

  it('grows a selection by the ranks of the connectors', async () => {
    const steps = [];
    let [step] = await editor.ask('selectionRange', '#1 a & (b cat /s d)\nz', { positions: [{ line: 0, character: 11 }] });
    for (; step; step = step.parent) steps.push(editor.textOf(step.range));
    assert.deepEqual(steps, ['cat', 'b cat', 'b cat /s d', '(b cat /s d)', 'a & (b cat /s d)', '#1 a & (b cat /s d)', editor.text]);
  });

  const words = (from) => Array.from({ length: 7 }, (_, i) => `synonym${from + i}`).join(' OR ');
  for (const [name, before, after] of [
    [
      'evens out spaces, letter case and blank lines',
      '\n@Plurals   off\n$a=( cat   or dog )and  bee   // why\n\n\n\nmin2( a,b ,c)',
      '@plurals off\n$a = (cat OR dog) AND bee // why\n\nmin2(a, b, c)\n',
    ],
    [
      'indents by brackets, and keeps CRLF',
      'a\r\n & (b // one\r\n // two\r\n c)',
      'a\r\n    & (b // one\r\n      // two\r\n      c)\r\n',
    ],
    ['breaks a long line at its loosest connectors', `(${words(1)}) & (${words(1)})`, `(${words(1)})\n    & (${words(1)})\n`],
    ['leaves a line with an error as it is', '( cat   &\ndog   bee', '( cat   &\ndog bee\n'],
    [
      'passes over the heading of a pasted history',
      '@dialect ovid\nSearch Strategy:\n1. a   OR b\n2. ( c ).ti.',
      '@dialect ovid\nSearch Strategy:\n1. a or b\n2. (c).ti.\n',
    ],
    ['keeps the small letters that hint at a phrase', 'covenant  not to compete', 'covenant not to compete\n'],
  ]) {
    it(name, async () => {
      assert.equal(applied(before, await editor.ask('formatting', before, { options })), after);
      assert.deepEqual(await editor.ask('formatting', after, { options }), []);
    });
  }

  it('formats only the selected lines', async () => {
    const edits = await editor.ask('rangeFormatting', 'a   b\n«c»   d\ne   f\n', { options });
    assert.equal(applied(editor.text, edits), 'a   b\nc d\ne   f\n');
  });
});
