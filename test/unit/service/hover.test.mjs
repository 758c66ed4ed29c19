import assert from 'node:assert/strict';
import { pending, serviceWith } from './fake-backend.mjs';

/** The hover at the "‸" in the last line. */
async function hoverAt(marked, { markup = 'markdown', ...behaviour } = {}) {
  const { service, backend } = await serviceWith(marked.replace('‸', ''));
  Object.assign(backend, behaviour);
  const lines = marked.split('\n');
  return (await service.hover('q', { line: lines.length - 1, character: lines.at(-1).indexOf('‸') }, markup))?.text;
}

describe('hover', () => {
  it('explains an OR that is written as a space', async () => {
    assert.match(await hoverAt('wine‸ beer & host', { answers: { 'or(wine beer)': 3 } }), /`wine`.*`beer`.*\n\n3 documents$/);
  });

  it("counts an operator's part inside its field", async () => {
    assert.match(await hoverAt('ti(wine ‸& beer)', { answers: { 'fields(and(wine beer))': 3 } }), /\n3 documents$/);
  });

  it('says what a reference stands for', async () => {
    assert.equal(await hoverAt('$drink = wine beer\nhost & $dr‸ink'), '`$drink` stands for `wine beer`\n\n7 documents');
  });

  it("lists the words for each word of a phrase, and how many more there are", async () => {
    const expansions = [
      { total: 30, words: [{ word: 'social', documents: 5 }, { word: 'society', documents: 2 }] }, { total: 0, words: [] },
    ];
    const paragraphs = (await hoverAt('"soc‸! hots"', { expansions })).split('\n\n');
    assert.deepEqual(paragraphs.slice(2), [
      'Word 1 matches 30 words: `social` (5 documents), `society` (2), and 28 more', 'Word 2 matches no word in these documents.',
    ]);
  });

  it('answers without the index when that is busy', async () => {
    assert.match(
      await hoverAt('ho‸st', { expansions: pending(), answers: { host: pending() } }),
      /^`host`.*\n\nCounting\.\.\.\n\nThe matching words are not ready/,
    );
  });

  it('gives no count on a line with an error', async () => {
    assert.doesNotMatch(await hoverAt('wine ‸& beer & (host'), /\d|count/i);
  });

  it("keeps users' text from becoming Markdown", async () => {
    assert.ok((await hoverAt('"a `b` [c](d) <e>" ‸& host')).includes('`` "a `b` [c](d) <e>" ``'));
    const answers = { host: { count: 1, caveats: ['No [x](y) <b>'] } };
    assert.ok((await hoverAt('ho‸st', { answers })).includes(String.raw`No \[x\](y) \<b\>`));
  });

  it('writes plain text for an editor without Markdown', async () => {
    assert.match(await hoverAt('wine ‸& beer', { markup: 'plaintext' }), /“wine”.*“beer”/);
  });

  it('has nothing to say about a comment', async () => {
    assert.equal(await hoverAt('host // a co‸mment'), undefined);
  });
});
