import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type * as OldEncodings from './old-encodings';

/** chardet takes half a second for a megabyte, and learns nothing from more than this. */
const SAMPLE_SIZE = 20_000;

/**
 * The text of a file's chunks, without a byte-order mark. A line that is valid UTF-8 is read as that, since
 * files that were joined or edited often mix it with one older encoding. chardet names that one.
 */
export function* decode(chunks: Iterable<Buffer>): Generator<string> {
  let other: { decoder: ReturnType<typeof OldEncodings.iconv.getDecoder>; isWide: boolean } | undefined;
  for (const bytes of chunks) {
    if (!other?.isWide && isPlain(bytes)) {
      yield withoutMark(bytes);
      continue;
    }
    const lines = other?.isWide ? [] : bytes.toString('latin1').split(/(?<=[\r\n])/).map((line) => Buffer.from(line, 'latin1'));
    if (!other) {
      const { detect, iconv } = oldEncodings();
      const name = detect((bytes.includes(0) ? bytes : Buffer.concat(lines.filter((line) => !isPlain(line)))).subarray(0, SAMPLE_SIZE)) ??
        'latin1';
      other = { decoder: iconv.getDecoder((iconv.encodingExists(name) ? name : 'latin1') as 'utf8'), isWide: /^UTF-(?:16|32)/.test(name) };
    }
    const { decoder, isWide } = other;
    const text = isWide ? decoder.write(bytes) : lines.map((line) => (isPlain(line) ? withoutMark(line) : decoder.write(line))).join('');
    if (hasManyNuls(text)) throw new Error('it holds binary data, not text');
    yield text;
  }
  const rest = other?.decoder.end();
  if (rest) yield rest;
}

/** `import` cannot be awaited here. The bundler follows only a bare `require`, which the source lacks when it is run as it is. */
function oldEncodings(): typeof OldEncodings {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const loaded: unknown = typeof require === 'function' ? require('./old-encodings') : createRequire(import.meta.url)('./old-encodings');
  return loaded as typeof OldEncodings;
}

function isPlain(bytes: Buffer): boolean {
  return isUtf8(bytes) && !hasManyNuls(bytes);
}

/** A database leaves the odd NUL in a value, which must not cost the other records. Random bytes have four in a thousand. */
function hasManyNuls(content: { length: number; indexOf(nul: string, from: number): number }): boolean {
  let count = 0;
  for (let at = content.indexOf('\0', 0); at >= 0; at = content.indexOf('\0', at + 1)) if (++count > 1 + content.length / 1000) return true;
  return false;
}

function withoutMark(utf8: Buffer): string {
  return utf8.toString('utf8', utf8[0] === 0xef && utf8[1] === 0xbb && utf8[2] === 0xbf ? 3 : 0);
}
