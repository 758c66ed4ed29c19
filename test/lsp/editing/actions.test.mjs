import assert from 'node:assert/strict';
import { HOST_DOCUMENTS } from '../../support/cli.mjs';
import { applied, useQueryEditor, useRichEditor, whenWhole } from '../../support/query-editor.mjs';

const DOUBLING = ['cat', ...Array.from({ length: 60 }, (_, i) => `#${i + 1} & #${i + 1}`)].join('\n');

describe('language server: rewriting a line', () => {
  const editor = useRichEditor({ ...HOST_DOCUMENTS, 'exact.bq': '@plurals off\n$pet = cat dog!' });

  for (const [title, before, after] of [
    ['Add the brackets', 'a b /s c ‸& d % e & f', '(((a b) /s c) & d) % (e & f)'],
    ['Add the brackets', '‸(a b) & ti(c d)', undefined],
    [
      'Extract to a numbered',
      '#1 bee\n#2 host & («cat dog») & #1\n#3 #2 % #1',
      '#1 bee\n#2 cat dog\n#3 host & #2 & #1\n#4 #3 % #1',
    ],
    ['Extract to a named', 'host /s (li‸ab! duty)', '$liab = liab! duty\nhost /s $liab'],
    ['Extract to a named', '$cat = bee\nhost & «cat dog»', '$cat = bee\n$cat2 = cat dog\nhost & $cat2'],
    // `b & c` is no part of this line, so the group around it is taken.
    ['Extract to a numbered', '(a «b & c») % d', 'a b & c\n#1 % d'],
    ['Extract to a numbered', 'cat & cpc(«H04L29/06»)', 'cpc(H04L29/06)\ncat & #1'],
    ['Write out #1', 'cat dog\nhost /s ‸#1', 'cat dog\nhost /s (cat dog)'],
    ['Write out #1', 'cat // pets\n  dog\nti(‸#1)', 'cat // pets\n  dog\nti(cat dog)'],
    ['Write out $pet', '@import exact.bq\nhost & ‸$pet', '@import exact.bq\nhost & (#cat OR dog!)'],
    ['Write out every', 'a b\n#1 /s c\n‸#2 % #1', 'a b\n#1 /s c\n((a b) /s c) % (a b)'],
    [
      'Write out every',
      '@dialect ovid\na.ti. or b/\nc\n‸(or/1-2) and 2',
      '@dialect ovid\na.ti. or b/\nc\n((a.ti. or b/) or c) and c',
    ],
    [
      'Extract to a numbered',
      '@dialect ovid\n1. (a‸ or b).ti. and c\n2. 1 not d',
      '@dialect ovid\n1. (a or b).ti.\n2. 1 and c\n3. 2 not d',
    ],
    ['Extract to a numbered', '@dialect ovid\n((a‸ or b) adj3 c).ti.', undefined],
    ['Widen to adj10', '@dialect ovid\n(a ‸adj3 b).ti.', '@dialect ovid\n(a adj10 b).ti.'],
    ['Widen to adj3', '@dialect ovid\na ‸adj b', '@dialect ovid\na adj3 b'],
    ['Widen to W/5', '@dialect scopus\nTITLE(a ‸W/3 b)', '@dialect scopus\nTITLE(a W/5 b)'],
    ['Write out #1', '@dialect pubmed\n#3 ‸#1 NOT #2\n#2 b[ti]\n#1 a[ti]', '@dialect pubmed\n#3 a[ti] NOT #2\n#2 b[ti]\n#1 a[ti]'],
    ['Write out #1', '@dialect pubmed\n#1 cat OR dog\n#2 bee AND ‸#1', '@dialect pubmed\n#1 cat OR dog\n#2 bee AND (cat OR dog)'],
    ['Widen to /p', 'a /s b ‸/5 c', 'a /s (b /p c)'],
    ['Narrow to /5', 'a /s b ‸& c', '(a /s b) /5 c'],
  ]) {
    it(`${title}: ${JSON.stringify(before)}`, async () => assert.equal(await editor.act(title, before), after));
  }

  it('shows what each wider connector would find', async () => {
    const titles = async () =>
      (await editor.actions('host ‸/5 liab!')).map(({ title }) => title).filter((title) => /^Widen to (\/[sp]|&)/.test(title));
    assert.deepEqual(await whenWhole(titles, (found) => found.every((title) => title.includes(':'))), [
      'Widen to /s (in the same sentence): 2 documents',
      'Widen to /p (in the same paragraph): 3 documents',
      'Widen to & (in the same document): 4 documents',
    ]);
  });

  it('counts the whole line for each choice of the nearest connector', async () => {
    const choices = await editor.askOwn('connectorChoices', '(ho‸st /s liab!) % wine');
    assert.deepEqual(
      choices.slice(-3).map(({ spelling, finds, isCurrent }) => [spelling, finds, isCurrent]),
      [
        ['/s', '2 documents', true],
        ['/p', '2 documents', false],
        ['&', '3 documents', false],
      ],
    );
    assert.equal(applied(editor.text, choices.at(-1).edits), '(host & liab!) % wine');
  });

  it('lights no bulb on a plain word', async () => {
    assert.deepEqual(await editor.actions('ho‸st /s liab!', { triggerKind: 2, only: ['refactor'] }), []);
  });

  it('copies a line as one query, with the settings that it needs', async () => {
    const copy = async (marked) => (await editor.askOwn('wholeQuery', marked)).text;
    assert.equal(await copy('$a = cat dog // pets\n#2 $a /s bee\n‸#2 % ti($a)'), '((cat dog) /s bee) % ti(cat dog)');
    assert.equal(await copy('@import exact.bq\n‸$pet & bee'), '(#cat OR dog!) & bee');
    assert.equal(await copy('@corpus old/**\n‸cat'), '@corpus old/**\ncat');
    await assert.rejects(copy('‸cat & (dog'), /has an error/);
    await assert.rejects(copy(`${DOUBLING}‸`), /50,000 terms/);
  });
});

describe('language server: actions in an editor that cannot ask for their edits later', () => {
  const capabilities = { textDocument: { codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } } } };
  const editor = useQueryEditor({}, { capabilities });

  it('gives each with its edit, and leaves out those that would be refused', async () => {
    const actions = await editor.actions('cat\n‸#1 /s dog', { only: ['refactor'] });
    assert.ok(actions.length > 3 && actions.every(({ edit }) => edit));
    assert.ok(!actions.some(({ title }) => title.startsWith('Move this line up')));
  });
});
