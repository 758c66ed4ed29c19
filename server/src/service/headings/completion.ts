/** Completes a subject heading or subheading, in the form that the line's database writes it. */
import type { Range } from '../../query/model';
import { SUBHEADINGS } from '../../query/subheadings';
import type { FileView } from '../open-file';
import { within } from '../waiting';
import { quantity } from '../wording';

export interface HeadingSuggestion {
  label: string;
  detail: string;
  /** Replaces `range`. */
  text: string;
  range: Range;
}

interface Style {
  /** Matches the line up to the cursor. Its group is replaced. */
  before: RegExp;
  /** Matches the rest of a heading that is already closed, which is replaced too. Its group is how it was closed. */
  after: RegExp;
  /** Matches after the cursor where a field's tag shows that words are being written. */
  ofWords?: RegExp;
  write(name: string, ending: string | undefined): string;
  isMesh: boolean;
}

const MOST_SUGGESTED = 30;
const PATIENCE_MS = 250;
const TERMS: Style = { before: /\b(?:heading|mh)\(=("[^"]*)$/i, after: /^[^"]*"/, write: (name) => `"${name}"`, isMesh: true };

const STYLES = new Map<string, Style>(Object.entries({
  terms: TERMS,
  ovid: {
    before: /(?:^\s*(?:\d+\.?\s+)?|\(|\b(?:or|and|not)\s+)(?:exp\s+)?\*?(?!exp\s)("[^"]*|\p{L}(?:(?!\b(?:or|and|not)\s)[\p{L}\p{N} ,'-])*)$/iu,
    after: /^(?:(?:(?!\b(?:or|and|not)\s)[^/()"])*"?\/|")/i,
    ofWords: /^(?:(?!\b(?:or|and|not)\s)[^/()])*(?:\.[a-z]{2}\b|\badj\d*\s)|^(?:[^/()]|\([^()]*\))*\)(?:[^/]*\))?\.[a-z]{2}\b/i,
    write: (name) => (/\b(?:and|or|not|use)\b|^\d|[^\p{L}\p{N} ,-]/iu.test(name) ? `"${name}"/` : `${name}/`),
    isMesh: true,
  },
  pubmed: {
    before: /^(?:[^"]*"[^"]*")*[^"]*("[^"]*)$/,
    after: /^[^"]*"(\[(?:mh|mesh|majr)[^\]]*\]|(?!\[|\w))/i,
    ofWords: /^[^"]*" ?\[(?!mh\b|mesh|majr)/i,
    write: (name, tag) => `"${name}"${tag || '[mh]'}`,
    isMesh: true,
  },
  cochrane: {
    before: /\[mh\s+\^?("?[^"\]/]*)$/i,
    after: /^[^"\]/]*"?(\]|\/)/,
    write: (name, ending) => `"${name}"${ending ?? ']'}`,
    isMesh: true,
  },
  embase: {
    before: /^(?:[^']*'[^']*')*[^']*('[^']*)$/,
    after: /^[^']*'(\/\w+|(?![:\w]))/,
    ofWords: /^[^']*':|^[^(]*\):/,
    write: (name, tag) => `'${name.replaceAll("'", '`')}'${tag || '/exp'}`,
    isMesh: false,
  },
  ebsco: {
    before: /\b(?:MH|MM|DE|SU)\s+\(?("[^"]*)$/,
    after: /^[^"+]*(\+?)"/,
    write: (name, plus) => `"${name}${plus ?? ''}"`,
    isMesh: false,
  },
}));

/** Each matches the line up to the cursor. Its group is the start of a subheading. */
const SUBHEADING_FORMS = new Map([
  ['ovid', /[\p{L}"](?<!\b(?:or|and))\/(?:[a-z]{2}, ?)*([a-z]*)$/iu],
  ['pubmed', /"[^"/]+\/([a-z &]*)$/i],
  ['cochrane', /\[mh [^\]]*\/(?:[a-z]{2},)*([a-z]*)$/i],
]);

/** Best first. They were chosen by entry terms too, so the editor must not filter them. */
export async function headingSuggestions(
  { strategy, live, signal }: FileView,
  dialect: string,
  offset: number,
): Promise<HeadingSuggestion[]> {
  const { text } = strategy.source;
  const before = /.*$/.exec(text.slice(Math.max(text.lastIndexOf('\n', offset - 1) + 1, offset - 1000), offset))![0];
  const after = /^.*/.exec(text.slice(offset, offset + 200))![0];
  const subheadings = subheadingSuggestions(dialect, before, offset);
  const style = STYLES.get(dialect);
  const written = style?.before.exec(before)?.[1];
  if (subheadings.length > 0 || !style || written === undefined || style.ofWords?.test(after) || !live) return subheadings;

  const request = { start: written, withMesh: style.isMesh, limit: MOST_SUGGESTED };
  const asking = live.corpus.backend.then((backend) => backend.ask('suggestHeadings', request, signal));
  const [rest = '', ending] = style.after.exec(after) ?? [];
  const range = { start: offset - written.length, end: offset + rest.length };
  return ((await within(PATIENCE_MS, asking.catch(() => undefined)))?.headings ?? []).map(({ name, entryTerm, documents }) => ({
    label: name,
    detail: `Heading${entryTerm ? ` for "${entryTerm}"` : ''} · ${quantity(documents, 'document')}`,
    text: style.write(name, ending),
    range,
  }));
}

function subheadingSuggestions(dialect: string, before: string, offset: number): HeadingSuggestion[] {
  const written = SUBHEADING_FORMS.get(dialect)?.exec(before)?.[1].toLowerCase();
  if (written === undefined) return [];
  const range = { start: offset - written.length, end: offset };
  const textOf = (code: string, name: string): string => (dialect === 'pubmed' ? name : dialect === 'ovid' ? code : code.toUpperCase());
  return SUBHEADINGS.filter(({ code, name }) => code.startsWith(written) || name.startsWith(written))
    .map(({ code, name }) => ({ label: name, detail: `Subheading ${code}`, text: textOf(code, name), range }));
}
