import { decompressRTF } from '@kenjiuno/decompressrtf';
import * as library from '@kenjiuno/msgreader';
import iconv from 'iconv-lite';
import { parseDays } from '../../../text/dates';
import { decode } from '../../encoding';
import type { Reader } from '../../format';
import { rtfToText } from '../../office/rtf-text';
import type { Attachment } from './attachment';
import type { Body } from './body';
import { guardAgainstLoops } from './loop-guard';
import { addressOf, type Message, readMessage } from './message';

type Fields = library.FieldsData;

/** Node and bundlers disagree on where a CommonJS module's default export is. */
const MsgReader = (library.default as unknown as Partial<typeof library>).default ?? library.default;

const DAMAGED = 'it is damaged, or not an Outlook message';
/** The type of a property whose text is in a code page. */
const NARROW_TEXT = 0x1e;
const CODE_PAGES: Record<number, string> = { 20127: 'windows1252', 50220: 'cp932', 51932: 'eucjp', 65001: 'utf8' };
/** What contacts and appointments say outside their body. */
const DETAILS = [
  'apptLocation', 'companyName', 'title', 'email1EmailAddress', 'businessTelephoneNumber', 'mobileTelephoneNumber',
  'homeTelephoneNumber', 'postalAddress',
] as const;

export const msg: Reader = {
  read(source) {
    // The library misreads a view that starts inside its buffer.
    const { buffer: bytes } = new Uint8Array(source.bytes());
    let file = open(bytes, 'windows1252');
    // Which code page an older message's text is in, only the message itself can say.
    const encoding = encodingOf(file.fields.messageCodepage ?? file.fields.internetCodepage);
    if (file.hasNarrowText && encoding && encoding !== 'cp1252' && (encoding !== 'utf8' || file.fields.messageCodepage)) {
      file = open(bytes, encoding);
    }
    return readMessage(source, messageOf(file.fields, file.reader));
  },
};

function open(bytes: ArrayBuffer, ansiEncoding: string): { reader: library.default; fields: Fields; hasNarrowText: boolean } {
  let hasNarrowText = false;
  let reader: library.default;
  let fields: Fields;
  try {
    reader = new MsgReader(bytes);
    guardAgainstLoops(reader, bytes.byteLength);
    reader.parserConfig = { ansiEncoding, propertyObserver: (_, tag) => void (hasNarrowText ||= (tag & 0xffff) === NARROW_TEXT) };
    fields = reader.getFileData();
  } catch (error) {
    throw new Error(DAMAGED, { cause: error });
  }
  if ((fields.messageClass ?? fields.subject ?? fields.body) === undefined || !holdsText(fields)) throw new Error(DAMAGED);
  return { reader, fields, hasNarrowText };
}

/** A property comes in whatever type the file names. */
function holdsText({ subject, body, bodyHtml, headers, name, fileName, fileNameShort, attachMimeTag, attachments = [] }: Fields): boolean {
  const texts = [subject, body, bodyHtml, headers, name, fileName, fileNameShort, attachMimeTag];
  return texts.every((text) => typeof (text ?? '') === 'string') && attachments.every(holdsText);
}

function encodingOf(codePage: number | undefined): string | undefined {
  const name = CODE_PAGES[codePage ?? 0] ?? `cp${codePage}`;
  return iconv.encodingExists(name) ? name : undefined;
}

function messageOf(fields: Fields, reader: library.default): Message {
  const recipients = (type: Fields['recipType']): string[] =>
    (fields.recipients ?? [])
      .filter(({ recipType }) => (recipType === 'cc' || recipType === 'bcc' ? recipType : 'to') === type)
      .map(({ name, smtpAddress, email }) => addressOf(name, smtpAddress ?? email));
  const problems: string[] = [];
  return {
    subject: fields.subject,
    from: [addressOf(fields.senderName, fields.senderSmtpAddress ?? fields.sentRepresentingSmtpAddress ?? fields.senderEmail)],
    to: recipients('to'),
    cc: recipients('cc'),
    bcc: recipients('bcc'),
    date: dateOf(fields),
    body: bodyOf(fields, problems),
    details: DETAILS.map((name) => fields[name]),
    attachments: (fields.attachments ?? []).map((attachment) => attachmentOf(attachment, reader)),
    problems,
  };
}

/** Outlook's own times are in UTC, so the header is better where it was kept. */
function dateOf({ headers, clientSubmitTime, messageDeliveryTime, creationTime }: Fields): string | undefined {
  const written = /^Date: *(.*)/im.exec(headers ?? '')?.[1];
  return written && parseDays(written) ? written : (clientSubmitTime ?? messageDeliveryTime ?? creationTime);
}

function bodyOf({ body: plain, bodyHtml, html: htmlBytes, internetCodepage, compressedRtf }: Fields, problems: string[]): Body {
  const html = bodyHtml ?? (htmlBytes && htmlOf(Buffer.from(htmlBytes), internetCodepage));
  if (html || plain?.trim() || !compressedRtf?.length) return { plain, html };
  try {
    const formatted = rtfToText(Buffer.from(decompressRTF(Array.from(compressedRtf))));
    problems.push(...(formatted.problems ?? []));
    return { formatted };
  } catch {
    problems.push('the body of the message is damaged; the rest is searched');
    return {};
  }
}

function htmlOf(bytes: Buffer, codePage: number | undefined): string {
  const encoding = encodingOf(codePage);
  return encoding ? iconv.decode(bytes, encoding) : [...decode([bytes])].join('');
}

function attachmentOf(fields: Fields, reader: library.default): Attachment {
  return {
    name: fields.fileName ?? fields.fileNameShort ?? fields.name ?? fields.innerMsgContentFields?.subject,
    mimeType: fields.innerMsgContent ? 'application/vnd.ms-outlook' : (fields.attachMimeTag?.toLowerCase() ?? ''),
    isInline: fields.attachmentHidden === true || fields.pidContentId !== undefined,
    size: fields.contentLength ?? 0,
    content() {
      if (fields.dataId === undefined && !fields.innerMsgContent) throw new Error('the message holds only a link to it');
      const { buffer, byteOffset, length } = reader.getAttachment(fields).content;
      return Buffer.from(buffer, byteOffset, length);
    },
  };
}
