import PostalMime, { type Address, addressParser, type Attachment as Part, type Email } from 'postal-mime';
import { parseDays } from '../../../text/dates';
import { decode } from '../../encoding';
import type { Source } from '../../source';
import type { Attachment } from './attachment';
import { addressOf, type Message } from './message';

export const MOST_MESSAGE_BYTES = 256 * 2 ** 20;
export const TOO_LARGE = 'the message is larger than 256 MB, the limit for one';

const MAIL_HEADERS = new Set(['from', 'to', 'subject', 'date', 'content-type', 'message-id']);
/** What editors and mailboxes put before the first header. */
const PREAMBLE = /^\s*(?:From (?!:).*\r?\n)?/;

/** A file's bytes, one to a character, as a mail program would have written them. */
export function* rawPieces(source: Source): Generator<string> {
  const head = source.head().toString('latin1');
  const isUtf16 = /^(?:\xff\xfe|\xfe\xff|\w\0\w\0|\0\w\0\w)/.test(head);
  const endsLinesWithReturn = head.includes('\r') && !head.includes('\n');
  let isFirst = true;
  for (const chunk of isUtf16 ? source.pieces() : source.chunks()) {
    const piece = (typeof chunk === 'string' ? Buffer.from(chunk) : chunk).toString('latin1');
    const unmarked = isFirst ? piece.replace(/^\xef\xbb\xbf/, '') : piece;
    isFirst = false;
    yield endsLinesWithReturn ? unmarked.replaceAll('\r', '\n') : unmarked;
  }
}

/** `raw` has one byte to a character. So has `outsideParts`, the body or what follows its last part. Throws a reason. */
export async function parseMime(raw: string): Promise<Message & { messageId?: string; outsideParts: string }> {
  const bytes = Buffer.from(raw.replace(PREAMBLE, ''), 'latin1');
  const email = await PostalMime.parse(bytes, { forceRfc822Attachments: true }).catch((error: Error) => {
    throw new Error(`the message cannot be read (${error.message})`, { cause: error });
  });
  const header = (name: string): string | undefined => email.headers.find(({ key }) => key === name)?.value;
  const message = {
    messageId: email.messageId,
    subject: email.subject,
    from: addressesIn(addressParser(header('from') ?? header('sender') ?? '')),
    to: addressesIn(email.to),
    cc: addressesIn(email.cc),
    bcc: addressesIn(email.bcc),
    date: dateOf(header('date') ?? header('sent'), email),
    body: { plain: email.text, html: email.html },
    attachments: email.attachments.map(attachmentOf),
    problems: [] as string[],
  };
  const isMail = email.headers.some(({ key }) => MAIL_HEADERS.has(key));
  const boundary = `\n--${/boundary="?([^";]+)/i.exec(header('content-type') ?? '')?.[1]}`;
  const lostParts = /^multipart\//i.test(header('content-type') ?? '') && !email.text && !email.html &&
    email.attachments.length === 0 && !raw.includes(boundary);
  if (!isMail || lostParts) message.body = { plain: [...decode([bytes])].join(''), html: undefined };
  // Mail programs hide what follows the last part, but it may be a list's footer, or a message whose separator was damaged.
  const end = raw.indexOf(`${boundary}--`);
  const epilogue = end < 0 ? '' : raw.slice(end + boundary.length + 2).trim();
  if (epilogue) {
    message.body.plain = `${message.body.plain ?? ''}\n\n${[...decode([Buffer.from(epilogue.replaceAll('\0', ''), 'latin1')])].join('')}`;
  }
  if (!isMail) message.problems.push('it does not start with mail headers, so it is searched as one plain text');
  if (lostParts) message.problems.push('the parts of the message cannot be told apart, so it is searched as plain text, without decoding');
  const hasParts = /^(?:multipart|message)\//i.test(header('content-type') ?? '');
  return { ...message, outsideParts: hasParts ? epilogue : raw.slice(raw.search(/\n\r?\n|$/)) };
}

/** The library knows more forms, but gives the day in UTC. */
function dateOf(written: string | undefined, { date }: Email): string | undefined {
  return written && !parseDays(written) && date ? date : written;
}

function addressesIn(addresses: Address[] = []): string[] {
  return addresses.flatMap(({ name, address, group }) => [addressOf(name, address), ...addressesIn(group)]);
}

function attachmentOf({ filename, mimeType, disposition, related, content }: Part): Attachment {
  const bytes = Buffer.from(content as ArrayBuffer);
  return {
    name: filename ?? undefined,
    mimeType,
    isInline: related === true || disposition === 'inline',
    size: bytes.length,
    content: () => bytes,
  };
}
