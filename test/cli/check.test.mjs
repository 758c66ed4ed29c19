import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox } from '../support/cli.mjs';
import { LINT_DOCUMENTS } from '../support/lint-documents.mjs';
import { descriptorXml, medline } from '../support/mesh.mjs';

describe('bquery check', () => {
  let sandbox;
  beforeEach(() =>
    (sandbox = new Sandbox({ 'good.bq': 'host /s guest\n', 'bad.bq': 'host\n\nguest & #9\n', 'r.jsonl': '{"id":1,"colour":"red"}' })));
  afterEach(() => sandbox.remove());

  it('passes a good file', () => {
    const { status, stdout } = sandbox.run(['check', 'good.bq']);
    assert.deepEqual([status, stdout], [0, 'No problems found.\n']);
  });

  it('finds a slip in a line of a thousand terms', () => {
    sandbox.write('a.txt', 'The negligence of a host.');
    sandbox.write('long.bq', `${'host OR '.repeat(1000)}negligance`);
    assert.match(sandbox.run(['check', 'long.bq', '--corpus', '.']).stdout, /Did you mean .negligence/);
  });

  it('places each mistake by file, line and column', () => {
    const { status, diagnostics } = sandbox.json(['check', 'good.bq', 'bad.bq']);
    assert.deepEqual([status, diagnostics.map(({ file, line, column, severity }) => [file, line, column, severity])], [
      1, [['bad.bq', 3, 9, 'error']],
    ]);
    assert.equal(sandbox.run(['check', 'bad.bq']).stdout, `bad.bq:3:9: error: ${diagnostics[0].message} [${diagnostics[0].code}]\n`);
  });

  it('builds no index without a corpus, and only warns of unknown fields', () => {
    const { status, diagnostics } = sandbox.json(['check', '-e', 'colour(red)\nflavour(mint)']);
    assert.deepEqual(
      [status, diagnostics.map(({ severity }) => severity), existsSync(sandbox.cacheDir)], [0, ['warning', 'warning'], false],
    );
  });

  it("asks a corpus's index which fields exist", () => {
    const { status, diagnostics } = sandbox.json(['check', '-e', 'colour(red)\nflavour(mint)', '--corpus', '.']);
    assert.deepEqual([status, diagnostics.map(({ line, severity }) => [line, severity])], [1, [[2, 'error']]]);
  });

  it('lints the text without a corpus, and warnings do not fail it', () => {
    const { status, diagnostics } = sandbox.json(['check', '-e', 'covenant not to compete\nnegligance\na OR a // ignore: repeated-term']);
    assert.deepEqual(
      [status, diagnostics.map(({ line, severity, code }) => [line, severity, code])], [0, [[1, 'warning', 'unquoted-phrase']]],
    );
  });

  it('warns of a trap beside a count', () => {
    assert.deepEqual(
      sandbox.json(['count', '-e', 'red AND blue OR green OR green']).diagnostics.map(({ code }) => code), ['mixed-connectors'],
    );
  });

  describe('with a corpus', () => {
    const codes = (...lines) =>
      sandbox.json(['check', '-e', lines.join('\n'), '--corpus', '.']).diagnostics.map(({ line, code }) => `${line} ${code}`);
    beforeEach(() => Object.entries(LINT_DOCUMENTS).forEach(([path, text]) => sandbox.write(path, text)));

    it('asks the index', () => {
      assert.deepEqual(codes('negligance', 'injury!', 'colour'), ['1 no-hits', '2 missed-form', '3 other-spelling']);
    });

    it('is quiet on good searches', () => {
      assert.deepEqual(codes('injur! /s negligen!', 'colo*{1}r & health-care', '(mine! OR mining) & unsafe', 'host /s liable'), []);
    });

    it('does not ask for a word that a line combined with this one has', () => {
      assert.deepEqual(codes('#1 colour', '#2 color', '#3 injury!', '#4 #1 OR #2 OR #3'), ['3 missed-form']);
    });

    it('doubts a subheading that MeSH lacks', () => {
      sandbox.write('records.nbib', medline({ 1: ['Marsh Ague/therapy'] }));
      assert.deepEqual(codes('@dialect ovid', 'Marsh Ague/zz', 'Marsh Ague/th', 'Marsh Ague/di'), ['2 unknown-heading']);
    });

    it('checks headings against a MeSH file', () => {
      sandbox.write('desc.xml', descriptorXml());
      sandbox.write('bquery.json', '{"mesh": "desc.xml"}');
      const { diagnostics } = sandbox.json(['check', '--dialect', 'ovid', '-e', 'exp Lantern Fever/\nexp Lantern Fevr/\nWick Sickness/']);
      assert.deepEqual(diagnostics.map(({ line, code }) => `${line} ${code}`), ['2 unknown-heading', '3 entry-term']);
      assert.match(diagnostics[0].message, /Did you mean `Lantern Fever`/);
    });
  });

  it('passes the sample searches', () => {
    const samples = ['lawyer', 'patent-searcher', 'reviewer'].map((name) => join(import.meta.dirname, `../../sample-corpus/${name}.bq`));
    assert.deepEqual(sandbox.json(['check', ...samples]), { diagnostics: [], status: 0 });
  });
});
