/** Forms and spellings that the documents use and a term does not find. */
import { shown } from '../../../syntax/problems';
import { listed } from '../../../text/prose-lists';
import { replaced } from '../../editing/actions/trees';
import { ancestorsOf } from '../../parts';
import { asWritten, replacing } from '../../rewriting/alternatives';
import { anyOf, isWanted, type Line, proseTermsOf, type TermPart, without } from '../../rewriting/places';
import { inQuotes, type WrittenTerm } from '../../rewriting/written-words';
import { quantity } from '../../wording';
import type { Evidence } from '../evidence';
import { alsoSearching, type Finding, quoted } from '../finding';
import { TermSet } from '../searched';
import { type Variants, variantsOf } from '../variants';

/** Any two words meet, or run together, now and then. Below this share of the term's documents, that is chance or a misprint. */
const JOINED_SHARE = 0.02;

export async function* missedVariants(line: Line, evidence: Evidence): AsyncIterable<Finding> {
  const searched = new TermSet([line.statement.tree]);
  for (const part of proseTermsOf(line).filter(isWanted)) {
    if ([...ancestorsOf(part)].some((outer) => outer.kind === 'cluster' || (outer.kind === 'capitals' && outer.capitals === 'all'))) {
      continue;
    }
    for (const set of await variantsOf(asWritten(line, part.node))) {
      const unsearched = set.variants.filter(({ node }) => !searched.covers(node));
      const found = unsearched.length > 0 ? await thoseMissed(part, { ...set, variants: unsearched }, evidence) : [];
      if (found.length > 0) yield await findingFor(line, part, { ...set, variants: found }, evidence);
    }
  }
}

/** Those that some document has in the place of the term. */
async function thoseMissed(part: TermPart, { code, variants }: Variants, evidence: Evidence): Promise<WrittenTerm[]> {
  const [own, ...missed] = await evidence.countsOf([part, ...variants.map(({ node }) => ({ ...part, node: without(node, part.node) }))]);
  return variants.filter((_, index) => missed[index] > (code === 'joined-form' ? own * JOINED_SHARE : 0));
}

async function findingFor(line: Line, part: TermPart, { code, variants, merged }: Variants, evidence: Evidence): Promise<Finding> {
  const nodes = variants.map(({ node }) => node);
  const [missed] = await evidence.countsOf([{ ...part, node: without(anyOf(nodes), part.node) }]);
  const [gained] = await evidence.counts([without(replaced(part, anyOf([part.node, ...nodes])), line.statement.tree)]);
  // Only where a word became two are quotes new.
  const written = variants.map(
    ({ node, text }) => ({ node, text: node.words.length > part.node.words.length ? inQuotes(line, text) : text }),
  );
  const others = `the ${code === 'missed-form' ? 'form' : 'spelling'} ${listed(written.map(({ text }) => shown(text)), 'or')}`;
  const effect = gained > 0
    ? `With that, this line would find ${gained} more.`
    : 'With that, this line would find no more here, but it may elsewhere.';
  return {
    code,
    severity: gained > 0 ? 'info' : 'hint',
    range: part.node.range,
    message: `${evidence.inThese}, ${quoted(line, part.node)} misses ${quantity(missed, 'document')} with ${others}. ${effect}`,
    missing: nodes,
    fixes() {
      const one = merged?.(nodes);
      return [
        ...(one ? [{ title: `Change to ${shown(one.text)}`, ...replacing(line, part, [one]) }] : []),
        alsoSearching(line, part, written),
      ];
    },
  };
}
