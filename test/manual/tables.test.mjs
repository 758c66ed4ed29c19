// The examples that stand in tables and sentences, where no block holds them.
import assert from 'node:assert/strict';
import { Sandbox } from '../support/cli.mjs';
import { PAGES } from './pages.mjs';

const textOf = (name) => PAGES.find(({ path }) => path === `docs/${name}.md`).text;
const codeIn = (text) => Array.from(text.matchAll(/`([^`]+)`/g), ([, code]) => code);
const between = (text, start, end) => text.slice(text.indexOf(start), text.indexOf(end, text.indexOf(start)));

/** The cells of each row, in every table whose header starts like this. */
function rowsOf(page, header) {
  const tables = textOf(page).split('\n\n').filter((block) => block.startsWith(header));
  assert.notEqual(tables.length, 0, header);
  return tables.flatMap((table) => table.trim().split('\n').slice(2)).map((row) => row.slice(1, -1).split(/(?<!\\)\|/));
}

describe("the manual's tables", () => {
  let sandbox;
  before(() => (sandbox = new Sandbox()));
  after(() => sandbox.remove());

  /** The queries that have an error. Each is `[dialect, text]`. */
  function refused(queries) {
    queries.forEach(([dialect, text], at) => sandbox.write(`${at}.bq`, `@dialect ${dialect}\n${text.replaceAll('\\|', '|')}\n`));
    const { diagnostics } = sandbox.json(['check', ...queries.map((_, at) => `${at}.bq`)]);
    return queries.filter((_, at) => diagnostics.some(({ file, severity }) => file === `${at}.bq` && severity === 'error'));
  }

  const firstColumn = (page, header, dialect) => rowsOf(page, header).flatMap(([cell]) => codeIn(cell).map((text) => [dialect, text]));

  it('show terms, connectors, functions and dates that run', () => {
    const queries = [...firstColumn('language', '| Write |', 'terms'), ...firstColumn('language', '| Connector |', 'terms')];
    assert.deepEqual(refused([...queries, ...firstColumn('asking', '| Write |', 'web')]), []);
  });

  it("show each database's headings as it is read", () => {
    const dialects = ['ovid', 'pubmed', 'cochrane', 'embase', 'ebsco'];
    const inRow = ([, ...cells]) => cells.flatMap((cell, at) => codeIn(cell).map((text) => [dialects[at], text]));
    assert.deepEqual(refused(rowsOf('headings', '| | Ovid | PubMed | Cochrane | Embase.com | EBSCO |').flatMap(inRow)), []);
  });

  it("show each dialect's form of a field", () => {
    const inRow = ([name, , , , field]) => codeIn(field).map((text) => [codeIn(name)[0], text.replace(/\bx\b/, 'asthma')]);
    assert.deepEqual(refused(rowsOf('dialects', '| `@dialect` |').flatMap(inRow)), []);
  });

  it("refuse the other databases' syntax that they list", () => {
    const listed = codeIn(between(textOf('language'), 'Syntax from other databases', 'Quote any'));
    const queries = listed.map((text) => ['terms', /^(?:adj|near|N\d)/i.test(text) ? `cat ${text} dog` : text]);
    const withLines = queries.map(([dialect, text]) => [dialect, `cat\ndog\n${text}`]);
    assert.ok(listed.length > 10);
    assert.deepEqual(refused(withLines), withLines);
  });

  it('count sentences as they say', () => {
    const rows = rowsOf('formats', '| Text | Sentences |');
    sandbox.write('rows.jsonl', rows.map(([text], id) => JSON.stringify({ id, text: codeIn(text)[0] })).join('\n'));
    const counts = sandbox.json(['analyze', 'rows.jsonl']).documents.map(({ fields }) =>
      fields.find(({ name }) => name === 'text').sentences.length);
    assert.deepEqual(counts, rows.map(([, said]) => ({ One: 1, Two: 2 })[said.match(/\w+/)[0]]));
  });
});
