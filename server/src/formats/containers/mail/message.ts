import type { Document } from '../../../text/document';
import type { Reading } from '../../format';
import { Member } from '../../member';
import { MappedRecord, oneLine } from '../../records/record';
import type { Source } from '../../source';
import { readMember } from '../limits';
import { UniqueKeys } from '../unique-keys';
import { type Attachment, isDecoration, isSealed, nameOf } from './attachment';
import { type Body, bodyValues } from './body';

/** A message, whichever format held it. */
export interface Message {
  subject?: string;
  from: string[];
  to: string[];
  cc: string[];
  bcc: string[];
  /** As it is written, so that the day is the sender's own. */
  date?: string;
  body: Body;
  details?: (string | undefined)[];
  attachments: Attachment[];
  problems: string[];
}

const ENCRYPTED = 'the message is encrypted or sealed, so only its subject, addresses and date are searched';

/** A message's document, then those of its attachments. `key` is given where the file holds many. */
export async function* readMessage(source: Source, message: Message, key?: string): AsyncIterable<Reading> {
  const { subject, from, to, cc, bcc, date, body, details } = message;
  const id = key === undefined ? source.path : `${source.path}#${key}`;
  const isEncrypted = message.attachments.some(isSealed) || /^-----BEGIN PGP MESSAGE-----/m.test(body.plain ?? '');
  const attachments = message.attachments.filter((attachment) => !isSealed(attachment));
  const record = new MappedRecord({
    title: subject, from, to: [...to, ...cc, ...bcc], cc, bcc, date, details, attachment: attachments.map(({ name }) => name),
  });
  const values = [...record.values, ...bodyValues(body), { field: 'path', text: source.path }, { field: 'id', text: key ?? id }];
  const document: Document = { id, title: oneLine(subject ?? '') || '(no subject)', values, dates: record.dates, family: id };
  yield { document };
  for (const problem of [...message.problems, ...record.problems, ...(isEncrypted ? [ENCRYPTED] : [])]) {
    yield key === undefined ? { problem } : { problem, path: id };
  }

  const keys = new UniqueKeys();
  for (const attachment of attachments) {
    if (isDecoration(attachment)) continue;
    const name = nameOf(attachment);
    for await (const reading of readMember(
      new Member(source, name, attachment.content, { parentId: id, key: keys.for(name), isAttachment: true }),
    )) {
      if ('document' in reading) reading.document.family = id;
      yield reading;
    }
  }
}

export function addressOf(name: string | undefined, address: string | undefined): string {
  return name && address && name !== address ? `${name} <${address}>` : name || address || '';
}
