// Whatever a file's name, a record or a search holds, it is shown as text and commands nothing.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import MarkdownIt from 'markdown-it';
import { SaxesParser } from 'saxes';
import { Sandbox } from '../support/cli.mjs';

const CONTROLS = '\x1b[2J\x07\x9b\u202e';
const MARKUP = '<img src=x> [link](command:x) ![i](x) | `';
const HOSTILE = `=1+1 ${MARKUP} ${CONTROLS}\uffff`;
const COMMANDING = /(?![\t\n\r])[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;
/** Windows allows no control character in a name. */
const NAME = process.platform === 'win32' ? '=1+1' : `=1+1 <img src=x>${CONTROLS}`;

const record = (id) =>
  ({
    id,
    title: `${HOSTILE} of a long enough title`,
    year: 2020,
    custodian: HOSTILE,
    [HOSTILE]: HOSTILE,
    abstract: `-host${CONTROLS} guest\nER  - \nTY  - JOUR\n${HOSTILE}`,
  });
const FILES = {
  'bquery.json': '{}',
  [`${NAME}/${NAME}.txt`]: `A host ${HOSTILE} and guest.`,
  [`${NAME}.xyz`]: 'Not read.',
  'a.jsonl': [record(`@${HOSTILE}`), record('2'), { id: '3', date: HOSTILE, title: 'host' }].map((one) => JSON.stringify(one)).join('\n'),
  'q.bq': `@title ${HOSTILE}\n@database ${HOSTILE}\n@note ${HOSTILE}\n// ${HOSTILE}\nhost OR "a ${CONTROLS} <img src=x> | [link](x)"\n@expect "${NAME}.pdf"\n#1 & guest\n`,
  'bad.bq': `@${CONTROLS}\nhost & $${CONTROLS} (${CONTROLS}\n@import ${CONTROLS}\n`,
  'other.bq': 'host\n',
};

describe("users' text stays text", () => {
  let sandbox;
  before(() => (sandbox = new Sandbox(FILES)));
  after(() => sandbox.remove());

  const saved = (command, format) => {
    const path = sandbox.path(`../${command}.${format}`);
    assert.equal(sandbox.run([command, 'q.bq', '-o', path, ...(command === 'terms' ? ['--by', 'custodian'] : [])]).status, 0);
    return readFileSync(path);
  };

  for (const command of [
    'index', 'count q.bq', 'search q.bq --parts', 'search q.bq --json', 'check q.bq bad.bq', 'explain q.bq --doc a.jsonl#2',
    'test q.bq', 'diff q.bq other.bq',
    'terms q.bq --by custodian', 'run q.bq', 'report q.bq', 'sample q.bq', 'duplicates', 'analyze a.jsonl',
    'translate q.bq --to pubmed', 'feedback q.bq',
  ]) {
    it(`in the terminal, from ${command}`, () => {
      const { stdout, stderr } = sandbox.run(command.split(' '));
      assert.notEqual(stdout, '', stderr);
      assert.doesNotMatch(stdout + stderr, COMMANDING);
    });
  }

  for (const command of ['search', 'terms', 'report']) {
    for (const format of { search: ['xlsx'], terms: ['xlsx', 'docx'], report: ['xlsx', 'docx'] }[command]) {
      it(`in the ${format} of ${command}`, () => {
        const parts = Object.entries(unzipSync(saved(command, format)))
          .filter(([name]) => name.endsWith('.xml'))
          .map(([, bytes]) => strFromU8(bytes));
        for (const xml of parts) new SaxesParser().write(xml).close();
        assert.match(parts.join(), /&lt;img src=x/);
        assert.doesNotMatch(parts.join(), /<f>|<img/);
      });
    }
  }

  it('in CSV', () => {
    for (const command of ['search', 'terms']) {
      const cells = parse(saved(command, 'csv'), { bom: true, relax_column_count: true }).flat();
      assert.ok(cells.some((cell) => cell.includes('=1+1')));
      assert.deepEqual(cells.filter((cell) => /^\s*[=+\-@]/.test(cell)), []);
    }
  });

  it('in RIS', () => assert.equal(saved('search', 'ris').toString().match(/^\ufeff?TY {2}- /gm).length, 3));

  it('in HTML and Markdown', () => {
    for (const command of ['terms', 'report']) {
      for (const page of [saved(command, 'html').toString(), new MarkdownIt({ html: true }).render(saved(command, 'md').toString())]) {
        assert.match(page, /&lt;img src=x/);
        assert.doesNotMatch(page, /<img|<a /);
      }
    }
  });
});
