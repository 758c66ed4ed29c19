/** Subject headings and subheadings. */
import type { Heading, Query, Range } from '../../../query/model';
import { knownSubheading } from '../../../query/subheadings';
import { rewrite, shown } from '../../problems';
import type { FieldTag } from '../table';
import { approximate, type Scope, type Value } from './scope';

const VOCABULARIES = { MeSH: 'mesh', Emtree: 'emtree', CINAHL: 'cinahl' } as const;

export function headingTag({ explodes, major }: { explodes?: boolean; major?: boolean }): FieldTag {
  return {
    codes: [], description: 'Subject heading', fields: ['heading'], holds: 'heading', ...(explodes && { explodes }),
    ...(major && { major }),
  };
}

const tidy = (name: string): string => name.replace(/["“”]/g, '').trim().replace(/\s+/g, ' ');

type Parts = Pick<Heading, 'name' | 'exploded' | 'major' | 'subheadings'>;

export function headingNode({ name: written, exploded, major, subheadings }: Parts, range: Range, { table, line }: Scope): Heading {
  const vocabulary = table.headings ? VOCABULARIES[table.headings.vocabulary] : 'mesh';
  const name = written && tidy(written);
  return {
    kind: 'heading', range, vocabulary, name, exploded, major, subheadings: subheadings.map(tidy), subheadingsExploded: false,
    files: line.settings.files,
  };
}

export function readHeading(tag: FieldTag, value: Value, scope: Scope, range: Range): Query {
  const { line, table, tagging } = scope;
  const style = table.headings?.style;
  if (!/[^\s"“”/+*]/.test(value.text)) return line.error('empty-term', range, 'This has no name of a heading.');
  if (tagging?.heading && /^\*?\d+$/.test(value.text) && !value.quoted) {
    return line.error(
      'bad-heading', range, 'A line cannot be narrowed to a subheading or major topic here. Put that on the heading itself.',
    );
  }
  if (tag.holds === 'subheading') {
    return {
      ...headingNode({ name: undefined, exploded: false, major: false, subheadings: [value.text.trim()] }, range, scope),
      subheadingsExploded: tag.explodes === true,
    };
  }
  const { name, subheadings } = style === 'pubmed' || style === 'ebsco'
    ? splitName(value.text, style)
    : { name: value.text, subheadings: tagging?.heading?.subheadings ?? [] };
  const stray = /^(?:exp\s+\*?|\*)/.exec(name)?.[0] ?? '';
  if (stray && style !== 'ovid') {
    const message = `${shown(stray.trim())} is Ovid's mark, and ${table.title} would not find this heading. Here it is ignored.`;
    line.refuse('foreign-syntax', value.range, message, rewrite(value.range, `"${value.text.slice(stray.length)}"`));
  }
  const [exploded, major] = [Boolean(tag.explodes || scope.explodes || name.endsWith('+')), Boolean(tag.major || scope.major)];
  const node = headingNode({
    name: name.slice(stray.length).replace(/\+$| \[publication type\]$/i, ''), exploded, major, subheadings,
  }, range, scope);
  node.subheadingsExploded = style === 'pubmed' && exploded && subheadings.length > 0;
  return tagging?.heading?.reason ? approximate(node, tagging.heading.reason, range, scope) : node;
}

/** `Sepsis/blood` and `Asthma+/DT/TH`; but `PET/CT Scanners` is all a name. */
function splitName(text: string, style: 'pubmed' | 'ebsco'): { name: string; subheadings: string[] } {
  const parts = text.split('/').map((part) => part.trim());
  const first = parts.findLastIndex((part, i) => i === 0
    || !(style === 'ebsco' ? /^[A-Za-z]{2}$/.test(part) : knownSubheading(part))) + 1;
  return { name: parts.slice(0, first).join('/'), subheadings: parts.slice(first) };
}
