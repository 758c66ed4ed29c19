// The manual's pages, as the tests need them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';

export const ROOT = join(import.meta.dirname, '../..');

const markdown = new MarkdownIt();
const inFolder = (folder) => readdirSync(join(ROOT, folder)).filter((name) => name.endsWith('.md')).map((name) => `${folder}/${name}`);
const textOf = ({ children }) => children.map(({ content }) => content).join('');

function readPage(path) {
  const text = readFileSync(join(ROOT, path), 'utf8');
  const tokens = markdown.parse(text, {});
  const inline = tokens.flatMap(({ children }) => children ?? []);
  const headings = tokens.filter((_, at) => tokens[at - 1]?.type === 'heading_open').map(textOf);
  const blocks = tokens.filter(({ type }) => type === 'fence').map(({ info, content, map }) => {
    const [language, ...words] = info.split(' ');
    const file = words.find((word) => word.startsWith('file='))?.slice('file='.length);
    return { language, file, isWrong: words.includes('wrong'), content, line: map[0] + 1 };
  });
  return {
    path,
    text,
    blocks,
    anchors: headings.map((heading) => heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-')),
    links: inline.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []),
    code: inline.filter(({ type }) => type === 'code_inline').map(({ content }) => content),
  };
}

export const PAGES = [
  'README.md', 'CONTRIBUTING.md', 'client/marketplace.md', ...inFolder('docs'), ...inFolder('client/walkthrough'),
].map(readPage);

/** A command's words as a shell would part them, without its comment. */
export function wordsOf(command) {
  const words = command.match(/'[^']*'|"[^"]*"|\S+/g);
  const end = words.indexOf('#');
  return (end < 0 ? words : words.slice(0, end)).map((word) => word.replace(/^(['"])(.*)\1$/, '$2'));
}
