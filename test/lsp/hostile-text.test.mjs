// Whatever a search, a file's name, a record or a thesaurus holds, the editor is told to show it as text.
import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { descriptorXml } from '../support/mesh.mjs';
import { useQueryEditor, whenWhole } from '../support/query-editor.mjs';

const MARKUP = '[a](command:x) ![i](x) <img src=x> `c` **b** www.example.org http://example.org a@example.org ${1:x} &lt;';
const NAME = '[a](x) `c` _b_ www.example.org';

const FILES = {
  'bquery.json': '{"mesh": "desc.xml"}',
  'desc.xml': descriptorXml([{ name: 'Inns', places: ['A01'], note: `1. Note\n\n- ${MARKUP}\n===`, entryTerms: [MARKUP] }]),
  [`${NAME}.bq`]: `$set = "${MARKUP}" // ${MARKUP}`,
  'a.jsonl': JSON.stringify({ id: MARKUP, title: MARKUP, text: `host ${MARKUP}`, custodian: MARKUP, mesh: 'Inns' }),
};

const markdown = new MarkdownIt({ html: true, linkify: true });
const kindsIn = (text) => markdown.parse(text, {}).flatMap((token) => [token, ...(token.children ?? [])]).map(({ type }) => type);
const shown = (text) => markdown.parse(text, {}).flatMap(({ children }) => children ?? []).map(({ content }) => content).join('');
const assertPlain = (text) =>
  assert.deepEqual(kindsIn(text).filter((kind) => !/^(?:paragraph_|inline|text|code_inline)/.test(kind)), [], text);

describe("users' text in the editor", () => {
  const editor = useQueryEditor(FILES);
  const hover = async (marked) => (await editor.ask('hover', marked)).contents.value;

  for (const [marked, expected] of [
    [`"‸${MARKUP}"`, '<img src=x>'],
    [`"${MARKUP}" ‸/s "\`\` ${MARKUP}"`, '``'],
    [`custodian(="‸${MARKUP}")`, '[a](command:x)'],
    [`@import "${NAME}.bq"\n$s‸et`, `in ${NAME}.bq`],
    [`@dialect pubmed\n"‸${MARKUP}"[mh]`, '<img src=x>'],
    [`@dialect ovid\n1 host\n2 limit 1 to "‸${MARKUP}"`, '<img src=x>'],
    ['@dialect ovid\nexp In‸ns/', `1. Note - ${MARKUP} ===`],
  ]) {
    it(`stays text in the hover of ${marked.replaceAll(MARKUP, '…').replaceAll('\n', ' ')}`, async () => {
      const text = await whenWhole(() => hover(marked), (answer) => shown(answer).includes(expected));
      assert.ok(shown(text).includes(expected), text);
      assertPlain(text);
    });
  }

  it('is on one line in a lens, and in no tooltip that is Markdown', async () => {
    await editor.write(`host & "${MARKUP}"\nhost & da("\x1b[2J${MARKUP}")`);
    const titles = await editor.client.titlesWhen(editor.uri, ([first]) => first.startsWith('1 document'));
    assert.match(titles[1], /^No count: \P{Cc}*command:x\P{Cc}*$/u);
    const hints = await whenWhole(() => editor.client.hints(editor.uri), ({ length }) => length > 0);
    assert.match(hints.at(-1).tooltip, /<img src=x>/);
  });

  it('is plain in a completion, and is no placeholder when it is inserted', async () => {
    for (const [marked, expected] of [['custodian(‸', 'command:x'], [`@import "${NAME}.bq"\n$‸`, 'command:x'], ['@import ‸', NAME]]) {
      const isWanted = (item) => JSON.stringify(item).includes(expected);
      const { items } = await whenWhole(() => editor.ask('completion', marked), (list) => list.items.some(isWanted));
      assert.ok(items.some(isWanted), marked);
      for (const { documentation = '', insertTextFormat, textEdit } of items.filter(isWanted)) {
        assert.equal(typeof documentation, 'string');
        if (insertTextFormat === 2) assert.doesNotMatch(textEdit.newText, /(?<!\\)\$\{1:x/);
      }
    }
  });
});
