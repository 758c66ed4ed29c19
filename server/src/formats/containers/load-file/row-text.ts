import { posix } from 'node:path';
import type { Document } from '../../../text/document';
import type { Problem } from '../../format';
import { Member } from '../../member';
import { reasonFor } from '../../read';
import type { Source } from '../../source';
import { readMember } from '../limits';
import type { Cells } from './columns';
import { LinkedFiles } from './linked-files';

const LONGEST_PLACEHOLDER = 300;
const NAMING_FIELDS = new Set(['id', 'path']);

/** Gives each row its text: from the row itself or its text file, and failing those from its native file. */
export class RowText {
  private readonly textFiles: LinkedFiles;
  private readonly natives: LinkedFiles;

  constructor(private readonly loadFile: Source) {
    this.textFiles = new LinkedFiles(loadFile);
    this.natives = new LinkedFiles(loadFile);
  }

  /** Returns what went wrong. */
  async addTo(document: Document, cells: Cells): Promise<Problem[]> {
    const problems = cells.of('textFile').flatMap((path) => this.addTextFile(document, path));
    const [nativePath] = cells.of('nativeFile');
    const native = nativePath === undefined ? undefined : this.natives.claim(nativePath);
    const needsNative = textsOf(document).every(isPlaceholder);
    if (needsNative && native) problems.push(...(await this.addNative(document, native, nativePath)));
    else if (needsNative && nativePath) problems.push({ problem: `its native file ${nativePath} is missing` });
    if (textsOf(document).length > 0) return problems;
    const causes = problems.map(({ problem }) => problem).join(', and ') || 'it has no text';
    return [{ problem: `${causes}; only its metadata is searched`, mayPass: problems.some(({ mayPass }) => mayPass) }];
  }

  private addTextFile(document: Document, path: string): Problem[] {
    try {
      const text = this.textFiles.claim(path)?.text();
      if (text === undefined) return [{ problem: `its text file ${path} is missing` }];
      if (/\S/.test(text)) document.values.push({ field: 'text', text });
      return [];
    } catch (error) {
      return [{
        problem: `its text file ${path} cannot be read: ${reasonFor(error)}`,
        mayPass: (error as NodeJS.ErrnoException).syscall !== undefined,
      }];
    }
  }

  /** A row is one document, so whatever its native holds becomes part of it. */
  private async addNative(document: Document, native: Source, path: string): Promise<Problem[]> {
    const name = posix.basename(path.replaceAll('\\', '/'));
    const member = new Member(this.loadFile, name, () => native.bytes(), { parentId: document.id, isAttachment: true });
    const problems: Problem[] = [];
    for await (const reading of readMember(member)) {
      if ('problem' in reading) {
        problems.push({
          problem: `its native file ${path}${reading.path?.slice(member.path.length) ?? ''}: ${reading.problem}`,
          mayPass: reading.mayPass,
        });
        continue;
      }
      for (const value of reading.document.values) if (!NAMING_FIELDS.has(value.field)) document.values.push(value);
      if (document.dates.length === 0) document.dates = reading.document.dates;
    }
    return problems;
  }
}

function textsOf({ values }: Document): string[] {
  return values.filter(({ field, text }) => field === 'text' && /\S/.test(text)).map(({ text }) => text);
}

/** The text of a spreadsheet is often only that of the slip sheet which stands in for its image. */
function isPlaceholder(text: string): boolean {
  return text.length < LONGEST_PLACEHOLDER && /\bnative(?:ly)?\b/i.test(text) && /produced|provided|placeholder/i.test(text);
}
