/** HTML inside a record's value. */
import { parseMarkup } from '../parse-markup';

const INLINE = 'a b i u em strong sub sup inf span font small big italic bold sc scp cite mark'.split(' ');
const BLOCKS = new Set(
  'p br div li ul ol tr td th table blockquote center pre hr h1 h2 h3 h4 h5 h6 title sec section opinion author footnote html body'.split(
    ' ',
  ),
);
const ATTRIBUTES = String.raw`(?:\s+[\w:-]+=(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+))*\s*/?>`;
/** Only a whole tag with a familiar name, since abstracts are full of `p<0.05` and `a<b and c>d`. */
const TAG = `/?(?:(?:${[...INLINE, ...BLOCKS].join('|')})|(?:jats|mml):[\\w-]+)${ATTRIBUTES}`;
const HAS_TAG = new RegExp(`<${TAG}`, 'i');
const STRAY_BRACKET = new RegExp(`<(?!${TAG})`, 'gi');
/** In a value that is markup from end to end, any name will do. */
const STRAY_BRACKET_IN_PAGE = new RegExp(`<(?![!?]|/?[a-z][\\w:-]*${ATTRIBUTES})`, 'gi');

export function withoutMarkup(written: string): string {
  if (!written.includes('<') || !HAS_TAG.test(written)) return written;
  const isPage = written.trimStart().startsWith('<') && written.trimEnd().endsWith('>');
  const keepsLines = !isPage || written.includes('<pre');
  let text = '';
  let isCode = false;
  const passTag = (name: string, opens: boolean): void => {
    if (name === 'script' || name === 'style') isCode = opens;
    if (name === 'br') text += opens ? '\n' : '';
    else if (BLOCKS.has(name.replace('jats:', ''))) text += '\n\n';
  };
  parseMarkup(written.replace(isPage ? STRAY_BRACKET_IN_PAGE : STRAY_BRACKET, '&lt;'), {
    onopentagname: (name) => passTag(name, true),
    onclosetag: (name) => passTag(name, false),
    ontext: (piece) => (text += isCode ? '' : keepsLines ? piece : piece.replace(/\s+/g, ' ')),
  });
  return text.replace(/\n\n\s*\n/g, '\n\n').trim();
}
