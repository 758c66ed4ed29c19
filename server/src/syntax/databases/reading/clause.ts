/** Reads a written clause into the query model. */
import type { Query, Range } from '../../../query/model';
import { OPERATORS } from '../../../query/operators';
import { Missing, rangeOf } from '../../grammar/roles';
import { shown } from '../../problems';
import { foldPeriods } from '../../terms/periods';
import { isTag, partsOf, type Affixed, type Clause } from '../clauses';
import { Phrase, Special, Word, type Piece } from '../lexing/pieces';
import { inFields, searchesWords } from './fields';
import { readJoined } from './joined';
import { everything, type Scope, type Value } from './scope';
import { readValue } from './values';

const plainClauses = new WeakMap<Clause, boolean>();

/** Whether it is all words, so that one node can name the fields for all of it. */
function isPlain(clause: Clause): boolean {
  if (clause.kind === 'leaf') {
    return clause.piece.tokenType === Special ? clause.piece.rule.staysInFields === true : clause.piece.label === undefined;
  }
  if (!plainClauses.has(clause)) {
    plainClauses.set(clause, (clause.kind !== 'affixed' || clause.piece.rule.staysInFields === true) && partsOf(clause).every(isPlain));
  }
  return plainClauses.get(clause)!;
}

/** In `DT=(Book Chapter)` the space is no AND, since the field is matched whole. */
function isOneValue(clause: Clause, { tagging }: Scope): boolean {
  return clause.kind === 'joined' && tagging?.tags.every(({ holds }) => holds === 'whole') === true
    && clause.links.every(({ image, link }) => image.trim() === '' && link!.row.kind === 'and')
    && clause.operands.every((part) => part.kind === 'leaf' && part.piece.tokenType === Word && part.piece.label === undefined);
}

/** `range` takes in the clause's tag, if it has one. */
export function readClause(clause: Clause, scope: Scope, range = clause.range): Query {
  const isProximity = clause.kind === 'joined' && clause.links[0].link!.row.kind === 'near';
  if (scope.tagging && !scope.isInFields && isPlain(clause) && searchesWords(scope.tagging, isProximity || scope.isUnderProximity)) {
    return inFields(scope.tagging.tags, readClause(clause, { ...scope, isInFields: true }), range, scope);
  }
  if (isOneValue(clause, scope)) {
    scope.line.withdraw('implied-and', clause.range);
    return readValue(
      { text: scope.line.source(clause.range), start: clause.range.start, range: clause.range, quoted: false }, scope, range,
    );
  }
  switch (clause.kind) {
    case 'leaf': return readLeaf(clause.piece, scope, range);
    case 'bracketed': return { kind: 'brackets', range, operand: readClause(clause.inner, scope) };
    case 'joined': return readJoined(clause, { ...scope, isOutermost: false }, scope.isOutermost === true, readClause);
    case 'affixed': return isTag(clause) ? readTagged(clause, scope) : readAffixed(clause, scope);
  }
}

function readAffixed({ piece, inner, range }: Affixed, scope: Scope): Query {
  return piece.rule.wrap!(piece, (inside) => readClause(inner, inside), { ...scope, isOutermost: false }, range);
}

function readLeaf(piece: Piece, scope: Scope, range: Range): Query {
  if (piece.tokenType === Missing) return { kind: 'invalid', range };
  if (piece.label === undefined && !piece.rule.read) return readValue(valueOf(piece), scope, range, piece);
  const node = piece.label === undefined ? piece.rule.read!(piece, scope) : scope.line.refer(piece.label, rangeOf(piece));
  // A tag narrows the line that is referred to, but the one that bare terms get does not.
  return piece.kind === 'reference' && scope.tagging?.range ? inFields(scope.tagging.tags, node, range, scope) : node;
}

function valueOf(piece: Piece): Value {
  const quoted = piece.tokenType === Phrase;
  return { text: quoted ? piece.found[1] : piece.image, start: piece.startOffset + (quoted ? 1 : 0), range: rangeOf(piece), quoted };
}

function isEverything(written: string, { table }: Scope): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s"]|\.$/g, '');
  return written.length < 12 && table.everything !== undefined && plain(written) === plain(table.everything);
}

function readTagged({ piece, inner, range }: Affixed, scope: Scope): Query {
  const { line, table } = scope;
  const { tagging } = piece;
  if (!tagging) {
    readClause(inner, scope);
    return { kind: 'invalid', range };
  }
  if (inner.kind === 'leaf' && isEverything(line.source(range), scope)) return everything(range, scope);
  // In `(pet/ct or mri).tw.` the slash is punctuation.
  if (tagging.heading?.subheadings.length && scope.tagging?.range && inner.kind === 'leaf' && !scope.explodes
    && searchesWords(scope.tagging)) {
    piece.kind = 'term';
    return readValue({ text: line.source(range), start: range.start, range, quoted: false }, scope, range);
  }
  if (isTag(inner) && inner.piece.tokenType === piece.tokenType && inner.piece.tagging) {
    line.refuse('repeated-tag', rangeOf(piece), `This has a tag already, so ${shown(piece.image)} does nothing.`);
  } else if (table.tagsOnlyTerms && inner.kind === 'bracketed') {
    line.refuse(
      'tag-on-bracket', rangeOf(piece),
      `${table.title} ignores a tag after a bracket: each term needs its own. Here it holds for them all.`,
    );
  }
  const earlier = line.operators.length;
  const read = readClause(inner, { ...scope, tagging, isInFields: false, isOutermost: false }, range);
  const isDate = tagging.tags.every(({ holds }) => holds === 'dates');
  const node = isDate && tagging.tags.length === 1 ? foldPeriods(read, line) : read;
  // The connectors between the periods are now part of one node.
  if (node !== read) line.operators.length = earlier;
  if (piece.image === '' || (node.kind !== 'fields' && node.kind !== 'dates')) return node;
  const { name, spellings } = isDate ? OPERATORS.dates : OPERATORS.field;
  const explanation = `${tagging.tags.map(({ description }) => description).join('; ')}.`;
  const operator = { name, spellings, explanation, example: line.source(range).slice(0, 60) };
  line.operators.push({ range: rangeOf(piece), operator, node, operands: node.kind === 'fields' ? [node.operand] : [] });
  return node;
}
