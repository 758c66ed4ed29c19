import { createCipheriv, createHash } from 'node:crypto';
import { flowsOf } from '../../../../server/src/text/analyze.ts';
import { read } from '../files.mjs';

const COURIER = '/Type/Font/Subtype/Type1/BaseFont/Courier';
const JAPANESE = '/Type/Font/BaseFont/HeiseiMin-W3';
/** In `Plain`, "~" is a soft hyphen and "^" the ligature fi. */
const FONTS = `/Plain<<${COURIER}/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[94/fi 126/uni00AD]>>>>
  /Private<<${COURIER}/Encoding<</Differences[97/uniE001/uniE002/uniE003]>>>>
  /Japanese<<${JAPANESE}/Subtype/Type0/Encoding/90ms-RKSJ-H/DescendantFonts[<<${JAPANESE}/Subtype/CIDFontType0/FontDescriptor<</FontName/HeiseiMin-W3/Flags 4>>>>]>>`;

export const PICTURE = 'q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n';

/** Draws text with its baseline `y` points from the top. A character is 0.6 of the size wide. */
export function text(x, y, words, size = 10, font = 'Plain') {
  return `BT /${font} ${size} Tf ${x} ${792 - y} Td (${words.replace(/[()\\]/g, '\\$&')}) Tj ET\n`;
}

export function lines(x, y, texts, { size = 10, leading = 1.2 * size } = {}) {
  return texts.map((words, at) => text(x + 0.6 * size * words.search(/\S/), y + at * leading, words.trim(), size)).join('');
}

/** Each page is its drawing commands. `page` and `trailer` are added to those dictionaries. */
export function makePdf(pages, { page = '', trailer = '', encrypt = (content) => content } = {}) {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    `<</Font<<${FONTS}>>>>`,
  ];
  for (const content of pages.map(encrypt)) {
    objects.push(`<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources 3 0 R/Contents ${objects.length + 2} 0 R${page}>>`);
    objects.push(`<</Length ${content.length}>>\nstream\n${content}\nendstream`);
  }
  let [file, table] = ['%PDF-1.7\n', `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`];
  objects.forEach((object, at) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  return Buffer.from(
    `${file}${table}trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`, 'latin1',
  );
}

/** Options for `makePdf` that encrypt with AES-256. The keys, salts and vectors are all zeros. */
export function encryptedWith(password) {
  const zeros = (length) => Buffer.alloc(length);
  const hash = createHash('sha256').update(password).update(zeros(8)).digest();
  const hex = (...parts) => `<${Buffer.concat(parts).toString('hex')}>`;
  const keys =
    `/U${hex(hash, zeros(16))}/UE${hex(createCipheriv('aes-256-cbc', hash, zeros(16)).update(zeros(32)))}/O${hex(zeros(48))}/OE${hex(zeros(32))}/Perms${hex(zeros(16))}`;
  return {
    trailer: `/ID[<00><00>]/Encrypt<</Filter/Standard/V 5/R 5/Length 256/P -4/CF<</StdCF<</CFM/AESV3>>>>/StmF/StdCF/StrF/StdCF${keys}>>`,
    encrypt(content) {
      const cipher = createCipheriv('aes-256-cbc', zeros(32), zeros(16));
      return Buffer.concat([zeros(16), cipher.update(content, 'latin1'), cipher.final()]).toString('latin1');
    },
  };
}

/** Also gives the paragraphs of the main flow and the asides, each on one line. */
export async function readPdf(pages, options) {
  const { documents: [document], problems } = await read('file.pdf', makePdf(pages, options));
  const value = document?.values.find(({ field }) => field === 'text');
  if (!value) return { problems };
  const oneLine = (words) => words.replace(/-\n\s*/g, '-').replace(/\s+/g, ' ').trim();
  const [{ decoded, paragraphStarts }, ...asides] = flowsOf(value);
  const paragraphs = [0, ...paragraphStarts].map((start, at) => oneLine(decoded.text.slice(start, paragraphStarts[at]))).filter(Boolean);
  return { document, problems, value, paragraphs, asides: asides.map((aside) => oneLine(aside.decoded.text)) };
}
