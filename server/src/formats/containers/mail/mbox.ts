import { hash } from 'node:crypto';
import type { Reader } from '../../format';
import { reasonFor } from '../../read';
import type { Source } from '../../source';
import { UniqueKeys } from '../unique-keys';
import { readMessage } from './message';
import { MOST_MESSAGE_BYTES, parseMime, rawPieces, TOO_LARGE } from './mime';

/** Not every program escapes "From " in a body, so the line must have a time or a lone sender, and a header must follow. */
const BEFORE_SEPARATOR = /\n(?=From (?:\S{0,200} *|.{0,200}\d:\d\d.{0,40})\r?\n[\w-]{1,80}:)/g;
const LONGEST_SEPARATOR = 400;
/** A mail program leaves these out of what it quotes, unless it puts a banner above. */
const TRANSPORT_HEADER = /^(?:Message-ID|MIME-Version|Received|Return-Path): /im;
const BANNER = /^ ?(?:[-_]{3}|Begin forwarded)/m;
const JOINED = 'it holds the headers of another message, which is not counted by itself; restore the "From " line above them';

export const mbox: Reader = {
  async *read(source) {
    const keys = new UniqueKeys();
    let number = 0;
    for (const raw of splitMessages(rawPieces(source))) {
      if (raw?.trim() === '') continue;
      number++;
      try {
        if (raw === undefined) throw new Error(TOO_LARGE);
        const message = await parseMime(raw.replace(/\n>(?=>*From )/g, '\n'));
        yield* readMessage(source, message, keys.for(keyOf(message.messageId, raw)));
        if (holdsHeaders(message.outsideParts)) yield { problem: `message ${number}: ${JOINED}` };
      } catch (error) {
        yield { problem: `message ${number}: ${reasonFor(error)}` };
      }
    }
    if (number === 0) yield { problem: 'the mailbox is empty' };
  },
};

/** Whether a file that is named as one message is a mailbox of several. */
export function holdsSeveralMessages(source: Source): boolean {
  if (!source.head().toString('latin1').startsWith('From ')) return false;
  const [, ...later] = splitMessages(rawPieces(source));
  return later.length > 0;
}

/** Each message with its separator line; undefined for one past the limit. */
function* splitMessages(pieces: Iterable<string>): Generator<string | undefined> {
  let message: string | undefined = '';
  let unsearched = '';
  const extended = (more: string): string | undefined =>
    message === undefined || message.length + more.length > MOST_MESSAGE_BYTES ? undefined : message + more;
  for (const piece of pieces) {
    const text = unsearched + piece;
    let start = 0;
    for (const { index } of text.matchAll(BEFORE_SEPARATOR)) {
      yield extended(text.slice(start, index));
      [message, start] = ['', index + 1];
    }
    // A separator may be cut in two.
    const end = Math.max(start, text.length - LONGEST_SEPARATOR);
    message = extended(text.slice(start, end));
    unsearched = text.slice(end);
  }
  yield extended(unsearched);
}

/** The sign of a separator that is damaged or gone. */
function holdsHeaders(body: string): boolean {
  if (!TRANSPORT_HEADER.test(body)) return false;
  const paragraphs = body.split(/\n\r?\n/);
  const isQuoted = (at: number): boolean =>
    BANNER.test(paragraphs[at].split(/^[\w-]+: /m, 1)[0]) || BANNER.test(paragraphs[at - 1]?.split('\n').at(-1) ?? '');
  return paragraphs.some((paragraph, at) => TRANSPORT_HEADER.test(paragraph) && /^(?:From|Subject): /im.test(paragraph) && !isQuoted(at));
}

/** It outlasts a new export, which may change the separator line and the order. */
function keyOf(messageId: string | undefined, raw: string): string {
  return messageId?.replace(/[<>\s]/g, '') || hash('sha1', raw.slice(raw.indexOf('\n')).trim()).slice(0, 12);
}
