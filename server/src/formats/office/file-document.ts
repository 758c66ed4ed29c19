import type { Document, Link } from '../../text/document';
import { type Caption, readCaption, withCaption } from '../caption';
import type { Reading } from '../format';
import { withLinks } from '../links';
import { namingValues } from '../plain-text';
import { oneLine } from '../records/record';
import type { Source } from '../source';
import type { LaidOutText } from './text-builder';

export interface FileText extends LaidOutText {
  title?: string;
  author?: string;
  /** Given where the markup names its parts. */
  caption?: Caption;
  links?: Link[];
  /** What could not be read. */
  problems?: string[];
}

/** What programs write when the author gives no title. */
const STOCK_TITLE = /^(?:untitled(?: document)?|(?:word )?document ?\d*|(?:powerpoint )?presentation ?\d*|slide 1)?$/i;

/** The one document of a file, and its problems. */
export function readingsOf(
  source: Source,
  { title: written = '', author, caption, links = [], problems = [], ...body }: FileText,
): Reading[] {
  const title = STOCK_TITLE.test(oneLine(written)) ? source.name : oneLine(written);
  const values = [{ field: 'title', text: title }, { field: 'text', ...body }, ...namingValues(source)];
  if (author?.trim()) values.push({ field: 'author', text: author });
  const document: Document = withLinks({ id: source.path, title, values, dates: [] }, source, links);
  return [{ document: withCaption(document, caption ?? readCaption(body.text)) }, ...problems.map((problem) => ({ problem }))];
}

/** The problem, if any, with what a file holds besides text. */
export function unreadContent(text: string, { objects, hasPictures }: { objects: number; hasPictures: boolean }): string[] {
  if (objects > 0) return [`${objects === 1 ? 'an embedded object is' : `${objects} embedded objects are`} not read; the rest is indexed`];
  return hasPictures && text === '' ? ['it has pictures but no text; if it is a scan, run OCR on it'] : [];
}
