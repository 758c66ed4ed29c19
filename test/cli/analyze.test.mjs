import assert from 'node:assert/strict';
import { Sandbox } from '../support/cli.mjs';

const TEXT = 'Marlow v. Teague was decided. The host won.\r\n\r\nThe guest appealed.\r\n';

describe('bquery analyze', () => {
  let sandbox;
  before(() => (sandbox = new Sandbox({ 'cases/a.txt': TEXT })));
  after(() => sandbox.remove());

  it("gives a file's text unchanged, with its sentences and paragraphs", () => {
    const [{ id, title, fields }] = sandbox.json(['analyze', 'cases/a.txt']).documents;
    const { text, sentences, paragraphs } = fields.find(({ name }) => name === 'text');
    assert.deepEqual([id, title, text, paragraphs.length], ['cases/a.txt', 'a', TEXT, 2]);
    assert.deepEqual(sentences.map((extent) => text.slice(...extent).trim()), [
      'Marlow v. Teague was decided.', 'The host won.', 'The guest appealed.',
    ]);
  });

  it('prints a row for each sentence', () => {
    assert.match(sandbox.run([
      'analyze', 'cases/a.txt',
    ]).stdout, /¶1 {2}Marlow v\. Teague was decided\.\s+The host won\.\s+¶2 {2}The guest appealed\./);
  });

  it('says why a file cannot be read', () => {
    const { status, stderr } = sandbox.run(['analyze', 'cases']);
    assert.equal(status, 2);
    assert.match(stderr, /^bquery: .*cases/);
  });
});
