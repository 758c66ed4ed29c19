import { createHash, hash } from 'node:crypto';
import { membersOf } from '../../../index/bits';
import type { Segment } from '../../../index/segment';
import type { Document } from '../../../text/document';
import type { Answer } from '../../questions/questions';
import type { ReportingQuestions } from '../../questions/reporting';
import type { Answerers } from '../answerers';
import { matchesOf } from '../documents/filter';

const remembered = new WeakMap<Segment, string[]>();

export const fingerprint: Answerers<ReportingQuestions>['fingerprint'] = async (request, inquiry, sources) => {
  const digests: string[] = [];
  const files = new Map<string, number>();
  for await (const [{ view, sizes }, matches] of matchesOf(request, inquiry, sources)) {
    const table = view.segment.documents;
    const known = remembered.get(view.segment) ?? new Array<string>(table.size);
    remembered.set(view.segment, known);
    for (const number of membersOf(matches)) {
      if (known[number] === undefined) {
        if (inquiry.pacer.isDue()) await inquiry.pacer.pause();
        sizes.work.checkCancelled();
        const document = await sources.documentAt(view, number);
        if (!document) throw new Error(`${table.idOf(number)} has just changed. Try again.`);
        known[number] = digestOf(document);
      }
      digests.push(known[number]);
      const path = view.paths[table.files[number]];
      files.set(path, (files.get(path) ?? 0) + 1);
    }
  }
  return fingerprintOf([digests.sort()], [...files]);
};

/** The digests come in order, some at a time. */
export async function fingerprintOf(
  digests: AsyncIterable<string[]> | string[][],
  files: [string, number][],
): Promise<Answer<'fingerprint'>> {
  const whole = createHash('sha256');
  let size = 0;
  for await (const some of digests) {
    whole.update(some.join(''));
    size += some.length;
  }
  return { fingerprint: whole.digest('hex').slice(0, 32), size, files: files.sort(([a], [b]) => (a < b ? -1 : 1)) };
}

/** Git changes line ends on Windows, and macOS may store the accents in a name apart from their letters. */
export function digestOf({ id, values, dates }: Document): string {
  const texts = values.map(({ field, text, major }) => `${field}${major ? '*' : ''}\0${text}`);
  const days = dates.map(({ field, from, to }) => `${field}\0${from} ${to}`);
  return hash('sha256', [id, ...texts, ...days].join('\0').replace(/\r\n?/g, '\n').normalize(), 'base64');
}
