import assert from 'node:assert/strict';
import { applied, useRichEditor } from '../../support/query-editor.mjs';

describe('language server: changing lines', () => {
  const editor = useRichEditor({});
  const answer = (operation, marked) => editor.askOwn('changeLines', marked, { operation });
  const change = async (operation, marked) => {
    const { edits } = await answer(operation, marked);
    return applied(editor.text, edits);
  };

  it('writes the numbers when a line is opened above one that is referred to by its place', async () => {
    const onEnter = async (marked) => {
      const edits = await editor.ask('onTypeFormatting', marked, { ch: '\n', options: { tabSize: 2, insertSpaces: true } });
      return applied(editor.text, edits);
    };
    assert.equal(await onEnter('cat\n‸\ndog\n#1 & #2'), '#1 cat\n\n#2 dog\n#3 #1 & #2');
    assert.equal(await onEnter('cat\r\n\r\n‸dog\r\n#1 & #2'), '#1 cat\r\n\r\n#2 dog\r\n#3 #1 & #2');
    for (const safe of ['cat\ndog\n‸\n#1 & #2', 'cat\n‸\ndog\nbee']) assert.equal(await onEnter(safe), safe.replace('‸', ''));
  });

  for (const [name, operation, before, after] of [
    ['inserts above', 'insertAbove', '#1 cat\n#2 ‸dog\n#3 #1 & #2', '#1 cat\n#2 words\n#3 dog\n#4 #1 & #3'],
    ['inserts among lines without labels', 'insertBelow', '‸cat\ndog\n#1 & #2', 'cat\nwords\ndog\n#1 & #3'],
    [
      'keeps the style of labels, and CRLF',
      'insertBelow',
      '1. ‸cat\r\n2. dog\r\n3. #2 & #1\r\n',
      '1. cat\r\n2. words\r\n3. dog\r\n4. #3 & #1\r\n',
    ],
    [
      'inserts below what belongs to a line',
      'insertBelow',
      '‸cat\n  dog\n@expect a.txt\nbee',
      'cat\n  dog\n@expect a.txt\nwords\nbee',
    ],
    ['leaves phrases and comments alone', 'insertAbove', '‸cat\n#1 & "#1 fan" // see #1', 'words\ncat\n#2 & "#1 fan" // see #1'],
    ['renumbers a line that has an error', 'insertAbove', '‸cat\n(#1 & ', 'words\ncat\n(#2 & '],
    [
      'keeps a new line out of a list',
      'insertBelow',
      '@dialect ovid\n1. a\n2. ‸b\n3. c\n4. or/1-3\n5. limit 4 to english',
      '@dialect ovid\n1. a\n2. b\n3. words\n4. c\n5. or/1-2,4\n6. limit 5 to english',
    ],
    [
      'shortens a list',
      'delete',
      '@dialect cochrane\n#1 a\n#2 ‸b\n#3 c\n#4 {OR #1-#3}',
      '@dialect cochrane\n#1 a\n#2 c\n#3 {OR #1-#2}',
    ],
    [
      'takes a line off the end of a list',
      'delete',
      '@dialect ovid\n1. a\n2. b\n3. ‸c\n4. or/1-2,3',
      '@dialect ovid\n1. a\n2. b\n3. or/1-2',
    ],
    [
      "keeps a database's labels",
      'moveUp',
      '@dialect ebsco\nS1 cat\nS2 ‸dog\nS3 S1 NOT S2',
      '@dialect ebsco\nS1 dog\nS2 cat\nS3 S2 NOT S1',
    ],
    [
      'moves the comment that silences lint',
      'moveDown',
      '// Pets\n// ignore: no-hits\n‸cat\ndog',
      '// Pets\ndog\n// ignore: no-hits\ncat',
    ],
    ['deletes the comment that silences lint', 'delete', '// Pets\n// ignore: no-hits\n‸cat\ndog', '// Pets\ndog'],
    ['moves up', 'moveUp', '#1 cat\n#2 ‸dog\n#3 #1 % #2', '#1 dog\n#2 cat\n#3 #2 % #1'],
    [
      'moves a line with its comment and expectations',
      'moveDown',
      '// Cats\n‸cat\n@expect a.txt\n\n// Dogs\ndog\n#1 % #2',
      '// Dogs\ndog\n\n// Cats\ncat\n@expect a.txt\n#2 % #1',
    ],
    ['deletes', 'delete', '#1 ‸cat\n@hits 12\n#2 dog\n#3 #2 & bee', '#1 dog\n#2 #1 & bee'],
    ['takes a deleted line out of a list', 'delete', '#1 cat\n#2 ‸dog\n#3 bee\n#4 #1 OR #2 OR #3', '#1 cat\n#2 bee\n#3 #1 OR #2'],
    ['takes a deleted name out of a list', 'delete', '$a = ‸cat\n$b = dog\n$a & $b', '$b = dog\n$b'],
    ['renumbers after changes by hand', 'renumber', '#1 cat\n#7 bee\n#2 dog\n#4 #2 % #7', '#1 cat\n#2 bee\n#3 dog\n#4 #3 % #2'],
    [
      'follows the label when a line was typed in above it',
      'renumber',
      '#1 cat\nbee\n#2 dog\n#3 #1 & #2',
      '#1 cat\nbee\n#3 dog\n#4 #1 & #3',
    ],
    ['writes every number', 'numberAll', '$a = cat\ndog\n#1 & #2', '#1 $a = cat\n#2 dog\n#3 #1 & #2'],
  ]) {
    it(name, async () => assert.equal(await change(operation, before), after));
  }

  for (const [name, operation, text, reason] of [
    ['move a line above one that it uses', 'moveUp', 'cat\n‸#1 & dog', /Line 2 uses line 1/],
    ['move a line under other settings', 'moveDown', '‸cat\n@plurals off\ndog', /would change what line \d finds/],
    ['delete a line that a proximity needs', 'delete', '‸cat\n#1 /s dog', /Line 2 cannot do without line 1/],
    ['renumber when a reference would gain a line', 'renumber', '#1 cat\n#3 dog\n#4 #1 & #2', /refers to line 2, which is gone/],
    [
      'move a line in a history that is upside down',
      'moveUp',
      '@dialect pubmed\n#3 #1 NOT #2\n#2 b\n#1 ‸a',
      /Put the lines in order/,
    ],
    ['guess between two lines with one number', 'renumber', '#1 cat\n#1 dog\n#1 & bee', /two lines have that number/],
  ]) {
    it(`will not ${name}`, () => assert.rejects(answer(operation, text), reason));
  }

  it('selects the new line, and warns of the lines that a deletion changes', async () => {
    assert.deepEqual((await answer('insertBelow', '#1 ‸cat')).selection, {
      start: { line: 1, character: 3 },
      end: { line: 1, character: 8 },
    });
    assert.match((await answer('delete', '‸cat\ndog\n#1 OR #2')).warning, /takes it out of line 3/);
    assert.equal(await answer('delete', 'cat\n// ‸note'), null);
  });

  it('offers the same as code actions, and renumbering as a fix', async () => {
    assert.equal(await editor.act('Move this line up', 'cat\n‸dog\n#1 % #2'), 'dog\ncat\n#2 % #1');
    const fixes = await editor.actions('#1 cat\n‸#5 dog\n#6 #5 & #1', { only: ['quickfix'] });
    assert.ok(fixes.some(({ title }) => title.startsWith('Renumber all')));
  });

  it('refuses an action that was offered for an older text', async () => {
    const action = (await editor.actions('‸cat\ndog')).find(({ title }) => title.startsWith('Delete'));
    await editor.write('bee\ndog');
    await assert.rejects(editor.client.request('codeAction/resolve', action), /has changed/);
  });
});
