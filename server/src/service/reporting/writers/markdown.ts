import { type Block, type Cell, cellText, type Column, type FlowStep, type Paper } from '../../../protocol/paper';
import { codeSpan, escaped } from '../../hovers/markup';

const plain = (text: string): string => escaped(text.trim());

export function markdown({ title, blocks }: Paper): string {
  return `${[`# ${plain(title)}`, ...blocks.map(blockOf)].join('\n\n')}\n`;
}

function blockOf(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `## ${plain(block.text)}`;
    case 'paragraph':
      return plain(block.text);
    case 'list':
      // Another bullet than the facts have, or the two would run together as one list.
      return block.items.map((item) => `* ${plain(item)}`).join('\n');
    case 'facts':
      return block.facts.map(([name, value]) => `- **${plain(name)}:** ${plain(cellText(value))}`).join('\n');
    case 'flow':
      return `**${plain(block.caption)}**\n\n${drawing(block.steps).map((line) => `    ${line}`).join('\n')}`;
    case 'table': {
      const { caption, columns, rows } = block;
      const lines = [
        columns.map(({ name }) => plain(name)),
        columns.map(({ holds }) => (holds === 'count' ? '---:' : '---')),
        ...rows.map((row, at) => row.map((cell, column) =>
          (block.hasTotal && at === rows.length - 1 && cell !== '' ? `**${plain(cellText(cell))}**` : cellOf(cell, columns[column])))),
      ];
      return `**${plain(caption)}**\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`;
    }
  }
}

/** Readers disagree on a bar or a backslash in code in a table, so such a query is escaped instead. */
function cellOf(cell: Cell, { holds }: Column): string {
  const text = cellText(cell);
  return holds === 'query' && text !== '' && !/[|\\]/.test(text) ? codeSpan(text) : escaped(text);
}

/** In characters, so that it needs no extension to Markdown. */
function drawing(steps: FlowStep[]): string[] {
  const width = Math.max(...steps.flatMap(({ box }) => box.map(({ length }) => length)));
  const rule = '─'.repeat(width + 2);
  return steps.flatMap(({ box, aside = [] }, at) => [
    `┌${rule}┐`,
    ...box.map((line) => `│ ${line.padEnd(width)} │`),
    `└${rule}┘`,
    ...aside.map((line, row) => (row === 0 ? `    ├──▶ ${line}` : `    │    ${line}`)),
    ...(at < steps.length - 1 ? ['    ▼'] : []),
  ]);
}
