import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { applied, useRichEditor } from '../../support/query-editor.mjs';

describe('language server: definitions, references and renaming', () => {
  const editor = useRichEditor({
    'sets/pets.bq': '// Pets\n$pet = cat dog\n$tame = $pet & tame',
    'other.bq': '@import sets/pets.bq\n$vet = vet\n$PET & $vet',
    'unrelated.bq': '$pet = petroleum\n$pet & bottle',
  });
  const places = (found) => found.map(({ uri, range: { start } }) => `${basename(uri)}:${start.line}:${start.character}`).sort();
  async function renamed(marked, newName) {
    const { changes } = await editor.ask('rename', marked, { newName });
    const textAt = (uri) => (uri === editor.uri ? editor.text : readFileSync(fileURLToPath(uri), 'utf8'));
    return Object.fromEntries(Object.entries(changes).map(([uri, edits]) => [basename(uri), applied(textAt(uri), edits)]));
  }

  it('goes to a line, an imported name and an imported file', async () => {
    assert.deepEqual(places(await editor.ask('definition', 'cat\ndog\n#1 & #‸2')), ['q.bq:1:0']);
    assert.deepEqual(places(await editor.ask('definition', '@import sets/pets.bq\n$p‸et')), ['pets.bq:1:0']);
    assert.deepEqual(places(await editor.ask('definition', '@import sets/p‸ets.bq')), ['pets.bq:0:0']);
    assert.deepEqual(await editor.ask('definition', 'cat\n"#‸1 fan"'), []);
  });

  it('finds references by number and by name, in files that are not open too', async () => {
    const references = async (marked) => places(await editor.ask('references', marked, { context: { includeDeclaration: false } }));
    assert.deepEqual(await references('#1 $‸a = cat\n#1 & dog\n$a % #2'), ['q.bq:1:0', 'q.bq:2:0']);
    assert.deepEqual(await references('@import sets/pets.bq\nbee & $p‸et'), ['other.bq:2:0', 'pets.bq:2:8', 'q.bq:1:6']);
  });

  it('highlights a label and its uses', async () => {
    const highlights = await editor.ask('documentHighlight', '#1 cat\n#2 dog\n#‸1 & #2 % (#1');
    assert.deepEqual(
      highlights.map(({ range, kind }) => [range.start.line, editor.textOf(range), kind]),
      [
        [0, '#1', 3],
        [2, '#1', 2],
        [2, '#1', 2],
      ],
    );
  });

  it('renames a name in every file that has it from the same place', async () => {
    assert.deepEqual(await renamed('@import sets/pets.bq\nbee & $p‸et // $pet', 'animal'), {
      'pets.bq': '// Pets\n$animal = cat dog\n$tame = $animal & tame',
      'other.bq': '@import sets/pets.bq\n$vet = vet\n$animal & $vet',
      'q.bq': '@import sets/pets.bq\nbee & $animal // $pet',
    });
  });

  it('gives a numbered line a name, or another number', async () => {
    assert.deepEqual(await renamed('#1 cat\n#2 dog\n#‸1 & #2', '$pet'), { 'q.bq': '#1 $pet = cat\n#2 dog\n$pet & #2' });
    assert.deepEqual(await renamed('#1 cat\n#‸2 dog\n#3 #1 & #2', '#20'), { 'q.bq': '#1 cat\n#20 dog\n#3 #1 & #20' });
  });

  it('refuses a name or number that is taken or malformed', async () => {
    await assert.rejects(renamed('@import sets/pets.bq\n$p‸et', 'vet'), /already in use in other\.bq/);
    await assert.rejects(renamed('#‸1 cat\n#2 dog', '2'), /already in use/);
    await assert.rejects(renamed('$‸a = cat', 'two words'), /A name starts with a letter/);
    await assert.rejects(editor.ask('prepareRename', 'c‸at'), /Put the cursor on/);
  });
});
