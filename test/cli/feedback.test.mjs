import assert from 'node:assert/strict';
import { Sandbox } from '../support/cli.mjs';

const FILES = {
  'a.txt': 'The jaguar hunts in the jungle.',
  'b.txt': 'The jaguar has an engine.',
  'c.txt': 'Jaguar engines are loud.',
  'd.txt': 'A contract needs an offer.',
  'q.bq': 'jaguar',
};

describe('bquery feedback', () => {
  let sandbox;
  beforeEach(() => (sandbox = new Sandbox(FILES)));
  afterEach(() => sandbox.remove());

  it('suggests the words that the top results share', () => {
    assert.match(sandbox.run([
      'feedback', 'q.bq',
    ]).stdout, /^In top ten +In corpus +Word\n +2 +2 +engine\n\nThe words are from the top results/);
  });

  it('prefers the documents that are marked relevant', () => {
    sandbox.run(['mark', 'q.bq', '--relevant', 'a.txt']);
    const { source, terms } = sandbox.json(['feedback', 'q.bq']);
    assert.deepEqual([source, terms.map(({ word }) => word)], ['marks', ['hunts', 'jungle']]);
  });
});
