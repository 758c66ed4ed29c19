/** Subject headings and subheadings. */
import type { Heading, Query, Range, Term, Vocabulary } from '../../query/model';
import { knownSubheading, narrowerSubheadings, subheadingCode } from '../../query/subheadings';
import type { Fitting } from './fitting';
import { nameTerm, or } from './nodes';
import { fitPlaced } from './placed';

const NAMES: Record<Vocabulary, string> = { mesh: 'MeSH', emtree: 'Emtree', cinahl: 'CINAHL', other: 'these' };

/** The codes that mean the same in MeSH and Emtree. */
const SHARED_SUBHEADINGS = ['di', 'dt', 'ep', 'et', 'pd', 'pk', 'rh', 'rt', 'su', 'th'];

export function fitHeading(written: Heading, at: Fitting): Query {
  const { headings } = at.target.table;
  const heading = { ...written, files: undefined };
  if (!headings) return asWords(heading, at);
  const isOwn = headings.vocabulary === NAMES[heading.vocabulary];
  if (!isOwn) {
    const limit = `indexes with ${headings.vocabulary} and not with ${NAMES[heading.vocabulary]} headings`;
    at.list('different', limit, `each heading is copied as it is and needs a person's check in ${headings.vocabulary}`);
  }
  if (heading.subheadings.length === 0) return heading;

  const codes = heading.subheadings.map(subheadingCode);
  // Emtree gives some of the same codes to other subheadings.
  const isShared = (code: string | undefined): boolean => code !== undefined && SHARED_SUBHEADINGS.includes(code);
  const carriesOver = isOwn || (headings.vocabulary !== 'Emtree' && heading.vocabulary !== 'emtree') || codes.every(isShared);
  const isKnown = (code: string | undefined): code is string =>
    code !== undefined && (headings.style !== 'pubmed' || knownSubheading(code) !== undefined);
  const hasForm = headings.style === 'embase' ? heading.name === undefined : headings.style !== 'ebsco' || heading.name !== undefined;
  if (!carriesOver || !hasForm || !codes.every(isKnown)) {
    const limit = `has no exact form for the subheading in ${at.show(heading)}`;
    if (heading.name === undefined) return subheadingsAsWords(heading, limit, at);
    return at.widenTo({ ...heading, subheadings: [] }, limit, 'the heading is searched with any subheading');
  }
  const explodesByItself = heading.name === undefined
    ? ['pubmed', 'ovid'].includes(headings.style)
    : headings.style === 'pubmed' && heading.exploded;
  const all = heading.subheadingsExploded && !explodesByItself ? [...new Set([...codes, ...codes.flatMap(narrowerSubheadings)])] : codes;
  const fitted = {
    ...heading,
    subheadings: all,
    subheadingsExploded: explodesByItself && (heading.subheadingsExploded || heading.name !== undefined),
  };
  const addsSome = fitted.subheadingsExploded && !heading.subheadingsExploded &&
    codes.flatMap(narrowerSubheadings).some((code) => !codes.includes(code));
  if (addsSome) {
    at.broader(
      'explodes a subheading together with its heading',
      at.widens ? `${at.show(heading)} finds narrower subheadings too` : `${at.show(heading)} is not exploded`,
    );
    if (!at.widens) Object.assign(fitted, { exploded: false, subheadingsExploded: false });
  }
  const takesList = heading.name !== undefined && headings.style !== 'pubmed';
  return takesList ? fitted : or(all.map((code) => ({ ...fitted, subheadings: [code] })));
}

/** The words of a name, among those of a record's headings. */
export function inHeadings(name: string, range: Range, at: Fitting, anchor?: Term['anchor']): Query {
  return fitPlaced(nameTerm(name, range, anchor), at.with({ scope: ['heading'], capitals: undefined, stems: false }));
}

function subheadingsAsWords(heading: Heading, limit: string, at: Fitting): Query {
  if (!at.widens) return at.drop(limit, at.show(heading));
  at.list('different', limit, `the words of ${at.show(heading)} are searched among the headings. That needs a person's check`);
  const names = heading.subheadings.flatMap((written) => {
    const known = knownSubheading(written);
    return known
      ? [known.code, ...(heading.subheadingsExploded ? narrowerSubheadings(known.code) : [])].map((code) => knownSubheading(code)!.name)
      : [written];
  });
  return or(names.map((name) => inHeadings(name, heading.range, at)));
}

function asWords(heading: Heading, at: Fitting): Query {
  const { name, subheadings, major, exploded, range } = heading;
  const limit = 'has no search by subject heading';
  if (name === undefined) return subheadingsAsWords(heading, limit, at);
  const below = exploded ? at.around.narrowerHeadings?.get(name) : [];
  const terms = (): Query =>
    or([name, ...(below ?? [])].map((each) => inHeadings(each, range, at, at.can('nesting') ? 'whole' : undefined)));
  if (!below && at.widens) {
    at.list(
      'different',
      limit,
      `the words of ${at.show(heading)} are searched, without the headings below it. That needs a person's check`,
    );
    return terms();
  }
  if (major || subheadings.length > 0 || !at.can('nesting')) {
    if (!at.widens) return at.drop(limit, at.show(heading));
    at.broader(
      limit,
      `the words of ${at.show(heading)}${below?.length ? ', and of each heading below it,' : ''} are searched in its place`,
    );
  } else if (!below) at.broader(limit, `${at.show(heading)} is searched without the headings below it`);
  return terms();
}
