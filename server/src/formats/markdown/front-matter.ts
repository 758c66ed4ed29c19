import { isMap, isNode, parseDocument } from 'yaml';
import type { Extent } from '../../text/document';
import { type KeyPath, MappedRecord } from '../records/record';

const FENCED = /^(---[ \t]*(?:\r\n?|\n))([^]*?[\r\n])(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|$)/;

/** The library compares each key with every other. */
const LONGEST = 50_000;

export interface FrontMatter {
  record: MappedRecord;
  /** Where each of the record's values is written. */
  extents: (Extent | undefined)[];
  bodyStart: number;
  problems: string[];
}

/** The YAML fields at the top of a file. What only looks like them stays in the body, so that its words are found. */
export function readFrontMatter(source: string): FrontMatter {
  const none = { record: new MappedRecord({}), extents: [], bodyStart: 0, problems: [] };
  const [whole, opening, fields] = FENCED.exec(source) ?? [];
  if (whole === undefined) return none;
  if (fields.length > LONGEST) {
    return { ...none, problems: ['its front matter has more than 50,000 characters, so it is indexed as text and gives no fields'] };
  }
  try {
    // The failsafe schema keeps every value as written: 1.10 stays 1.10, and 007 stays 007.
    const yaml = parseDocument(fields.replace(/\r(?!\n)/g, '\n'), { schema: 'failsafe', customTags: ['null'], logLevel: 'silent' });
    if (!isMap(yaml.contents)) return none;
    if (yaml.errors.length > 0) throw yaml.errors[0];
    const origins: KeyPath[] = [];
    const record = new MappedRecord(yaml.toJS(), { origins });
    const extents = origins.map((path): Extent | undefined => {
      const node = yaml.getIn(path, true);
      return isNode(node) && node.range ? [opening.length + node.range[0], opening.length + node.range[1]] : undefined;
    });
    return { record, extents, bodyStart: whole.length, problems: record.problems };
  } catch {
    return { ...none, problems: ['its front matter is not valid YAML, so it is indexed as text and gives no fields'] };
  }
}
