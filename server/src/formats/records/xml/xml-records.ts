/** XML files that are a long list of small records. */
import { SaxesParser } from 'saxes';
import type { Reader } from '../../format';
import { DEEPEST_ELEMENT } from '../../source';
import { recordReader } from '../read-records';
import { MappedRecord } from '../record';
import { countLineEnds, stretchesOf } from '../stretches';

export interface Element {
  name: string;
  attributes: Record<string, string>;
  children: (Element | string)[];
}

const STRAY_SIGN = /&(?!#?\w+;)|<(?![!?]|\/?[a-z][\w:.-]*(?:\s+[\w:.-]+\s*=[^<>]*)?\s*\/?>)/gi;

const LOST_START = 'the record after this has no opening tag, so it is not indexed';

export function xmlReader(recordNames: string, fill: (record: MappedRecord, element: Element) => void): Reader {
  const start = new RegExp(`<(?:${recordNames})(?=[\\s>])`, 'g');
  const strayEnd = new RegExp(`</(?:${recordNames})\\s*>`);
  return recordReader(function* (source) {
    for (const { line, text } of stretchesOf(source, start)) {
      if (text.search(start) !== 0) {
        if (strayEnd.test(text)) yield { line, problem: LOST_START };
        continue;
      }
      const end = new RegExp(`</${/\w+/.exec(text)![0]}\\s*>`).exec(text);
      const xml = end ? text.slice(0, end.index + end[0].length) : text;
      const { element, error } = parseElement(xml);
      const record = new MappedRecord();
      fill(record, error ? parseElement(xml.replace(STRAY_SIGN, (sign) => (sign === '&' ? '&amp;' : '&lt;'))).element : element);
      yield { line, record, problem: error && `the record's XML is damaged (${error}); what could be read is indexed` };
      if (strayEnd.test(text.slice(xml.length))) yield { line: line + countLineEnds(xml), problem: LOST_START };
    }
  });
}

function parseElement(xml: string): { element: Element; error: string | undefined } {
  const root: Element = { name: '', attributes: {}, children: [] };
  const open = [root];
  let error: string | undefined;
  const parser = new SaxesParser({ position: false });
  const addText = (text: string): unknown => open.at(-1)!.children.push(text);
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes: attributes as Element['attributes'], children: [] };
    const isKept = open.length <= DEEPEST_ELEMENT;
    open.at(-1)!.children.push(isKept ? element : ' ');
    open.push(isKept ? element : open.at(-1)!);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  // An entity such as &nbsp; is left as it is written, and is read as its character later.
  parser.on('error', ({ message }) => (error ??= message.includes('undefined entity') ? undefined : message.replace(/\.$/, '')));
  parser.write(xml).close();
  return { element: root, error };
}

export function elementsIn({ children }: Element): Element[] {
  return children.filter((child) => typeof child !== 'string');
}

export function textOf({ children }: Element): string {
  let text = '';
  for (const child of children) text += typeof child === 'string' ? child : textOf(child);
  return text;
}
