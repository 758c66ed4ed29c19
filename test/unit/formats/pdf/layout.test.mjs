import assert from 'node:assert/strict';
import { lines, readPdf, text } from './make-pdf.mjs';

const FIRST = ['   The tenant gave notice in May and', 'left the keys with a neighbour, who', 'kept them until the owner came home.'];
const SECOND = [
  '   Nobody looked at the roof before', 'the winter, and by then the rain had', 'ruined the floors of both the upper',
  'rooms and the ceiling of the hall.',
];
const joined = (texts) => texts.join(' ').trim();
const BOTH = [joined(FIRST), joined(SECOND)];

describe('the layout of a PDF', () => {
  it('starts a paragraph at an indent, whatever the spacing', async () => {
    for (const leading of [12, 24]) {
      assert.deepEqual((await readPdf([lines(72, 100, [...FIRST, ...SECOND], { leading })])).paragraphs, BOTH);
    }
  });

  it('starts a paragraph after extra space', async () => {
    const [first, second] = [FIRST, SECOND].map((texts) => texts.map((words) => words.trim()));
    assert.deepEqual((await readPdf([lines(72, 100, first) + lines(72, 142, second)])).paragraphs, BOTH);
  });

  it('reads on past running heads and page numbers, and names each page', async () => {
    const page = (number, texts) => text(300, 750, `- ${number} -`) + text(72, 50, 'HALE v. BRANDT') + lines(72, 100, texts);
    const { paragraphs, asides, value } = await readPdf([page(1, [...FIRST, ...SECOND.slice(0, 2)]), page(2, SECOND.slice(2))]);
    assert.deepEqual(paragraphs, BOTH);
    assert.deepEqual(asides, ['HALE v. BRANDT', '- 1 -', 'HALE v. BRANDT', '- 2 -']);
    assert.deepEqual(value.landmarks, [[0, 'page 1'], [value.text.lastIndexOf('HALE'), 'page 2']]);
  });

  it('sets the line numbers of a pleading aside', async () => {
    const numbers = ['1', '2', '3', '4', '5', '6', '7', '8'];
    const { paragraphs, asides } = await readPdf([
      lines(50, 100, numbers, { leading: 24 }) + lines(72, 100, [...FIRST, ...SECOND], { leading: 24 }),
    ]);
    assert.deepEqual([paragraphs, asides], [BOTH, ['1 2 3 4 5 6 7 8']]);
  });

  it('reads columns one after the other, under a title that spans them', async () => {
    const title = 'What the Rain Did to an Empty House';
    const page = lines(320, 130, SECOND.slice(1)) + lines(72, 130, [...FIRST, SECOND[0]]) + text(150, 100, title, 14);
    assert.deepEqual((await readPdf([page])).paragraphs, [title, ...BOTH]);
  });

  it('finds columns that are drawn row by row', async () => {
    const column = [...FIRST, ...SECOND];
    const page = column.map((words, at) => lines(72, 100 + 12 * at, [words]) + lines(320, 100 + 12 * at, [words])).join('');
    assert.deepEqual((await readPdf([page])).paragraphs, [...BOTH, ...BOTH]);
  });

  it('reads a table across', async () => {
    const { value } = await readPdf([lines(72, 100, ['Aspirin', 'Placebo']) + lines(300, 100, ['12 mg', 'none'])]);
    assert.match(value.text, /^Aspirin 12 mg\s+Placebo none$/);
  });

  it('sets a footnote and its mark aside, and joins a note that goes on overleaf', async () => {
    const call = text(72, 100, 'The owner filed a complaint') + text(234, 96, '1', 6) + text(243, 100, 'about the');
    const note = text(72, 697, '1', 5) + lines(76, 700, ['It was filed in the county', 'court and later moved to the'], { size: 8 });
    const { paragraphs, asides } = await readPdf([
      call + text(72, 112, 'state of the house, and asked for the') + note,
      lines(72, 100, ['cost of the repairs and for the rent', 'that she had lost.']) + text(72, 700, 'district court.', 8),
    ]);
    assert.deepEqual(paragraphs, [
      'The owner filed a complaint about the state of the house, and asked for the cost of the repairs and for the rent that she had lost.',
    ]);
    assert.deepEqual(asides, ['1', '1 It was filed in the county court and later moved to the district court.']);
  });

  it("reads on past a figure's caption at the top of a page", async () => {
    const { paragraphs, asides } = await readPdf([
      lines(72, 600, SECOND.slice(0, 2)), text(72, 300, 'Figure 1. The roof.', 8) + lines(72, 330, SECOND.slice(2)),
    ]);
    assert.deepEqual([paragraphs, asides], [[joined(SECOND)], ['Figure 1. The roof.']]);
  });

  it('keeps hyphens, soft ones too, and spells out ligatures', async () => {
    const { value } = await readPdf([lines(72, 100, ['She ^led a well~founded com~', 'plaint against her co-', 'owner.'])]);
    assert.equal(value.text, 'She filed a well-founded com-\nplaint against her co-\nowner.');
  });

  it('keeps small capitals, drop capitals and powers in their words, and bold overprints once', async () => {
    const textOf = async (page) => (await readPdf([page])).paragraphs;
    assert.deepEqual(
      await textOf(text(72, 100, 'J') + text(78, 100, 'USTICE', 8) + text(112, 100, 'H') + text(118, 100, 'ALE', 8)),
      ['JUSTICE HALE'],
    );
    assert.deepEqual(await textOf(text(72, 112, 'T', 28) + lines(90, 100, ['he rain came in through', 'the roof.'])), [
      'The rain came in through the roof.',
    ]);
    assert.deepEqual(await textOf(text(72, 100, '40 m') + text(96, 96, '2', 6)), ['40 m2']);
    assert.deepEqual(await textOf(text(72, 100, 'ORDER') + text(72.3, 100, 'ORDER')), ['ORDER']);
  });

  it('reads turned pages, and sets a stamp along the edge aside', async () => {
    const body = lines(72, 300, [...FIRST, ...SECOND]);
    const turned = (content) => `q 0 1 -1 0 700 0 cm ${content} Q\n`;
    assert.deepEqual((await readPdf([turned(body)], { page: '/Rotate 90' })).paragraphs, BOTH);
    const { paragraphs, asides } = await readPdf([body + turned(text(200, 120, 'Library copy'))]);
    assert.deepEqual([paragraphs, asides], [BOTH, ['Library copy']]);
  });
});
