/** Subject headings and limits, which are matched by the labels of whole values. */
import { LRUCache } from 'lru-cache';
import { headingLabel, languageLabel, nameKey, subheadingKey, typeLabel } from '../query/labels';
import type { Heading, Limit, Term } from '../query/model';
import { typesFrom } from '../query/publication-types';
import { knownSubheading, narrowerSubheadings } from '../query/subheadings';
import type { Conditions, Plan } from './plan';
import * as nodes from './plan-nodes';

const MOST_HEADING_WORDS = 30;
const MOST_LABELS_REMEMBERED = 500_000;

export interface Thesaurus {
  /** The keys of the headings that a name or entry term stands for, and perhaps of all below them. None if it is unknown. */
  headingsFor(name: string, exploded: boolean): readonly string[];
}

/** An explosion can have thousands of labels, and a strategy is planned again at each keystroke. */
const remembered = new WeakMap<Thesaurus, LRUCache<string, Plan>>();

export function planHeading(heading: Heading, mesh: Thesaurus | undefined, conditions: Conditions): Plan {
  if (!mesh) return nodes.values(labelsOf(heading, mesh), conditions);
  const plans = remembered.get(mesh) ?? new LRUCache<string, Plan>({ maxSize: MOST_LABELS_REMEMBERED });
  remembered.set(mesh, plans);
  const key = JSON.stringify({ ...heading, range: undefined });
  let plan = plans.get(key);
  if (!plan) {
    const labels = labelsOf(heading, mesh);
    plans.set(key, (plan = nodes.values(labels, conditions)), { size: labels.length + 10 });
  }
  return plan;
}

/** MeSH also stands in for another vocabulary's tree, but never renames a heading that is searched alone. */
function labelsOf(heading: Heading, mesh: Thesaurus | undefined): string[] {
  const { name, vocabulary, exploded, major } = heading;
  const known = name !== undefined && (exploded || vocabulary === 'mesh') ? mesh?.headingsFor(name, exploded) : undefined;
  const names = [...new Set([nameKey(name ?? ''), ...(known ?? [])])];
  const written = heading.subheadings.map(subheadingKey);
  const subheadings = heading.subheadingsExploded ? [...new Set([...written, ...written.flatMap(narrowerSubheadings)])] : written;
  return (subheadings.length > 0 ? subheadings : [undefined])
    .flatMap((subheading) => names.map((key) => headingLabel(key, subheading, major)));
}

/** `heading(="Asthma")` and `heading(="Asthma/therapy")` also find the keyword `*Asthma/th`, though that is not their whole value. */
export function planWholeHeading({ anchor, words }: Term, conditions: Conditions): Plan | undefined {
  const { fields } = conditions;
  if (anchor !== 'whole' || fields === 'all' || !fields?.includes('heading') || words.length > MOST_HEADING_WORDS) return undefined;
  const texts = words.flatMap((word) => (word.kind === 'word' ? [word.text] : []));
  if (texts.length < words.length) return undefined;
  const labels = texts.flatMap((_, last) => {
    const rest = texts.slice(last + 1).join(' ');
    const subheading = knownSubheading(rest)?.code;
    return rest === '' || subheading ? [headingLabel(texts.slice(0, last + 1).join(' '), subheading, false)] : [];
  });
  return nodes.values(labels, conditions);
}

export function planLimit({ by, value, exploded, files }: Limit, mesh: Thesaurus | undefined): Plan {
  if (by === 'field') return nodes.fact({ kind: 'field', field: value }, files);
  if (by === 'language') return nodes.fact({ kind: 'labels', labels: [languageLabel(value)] }, files);
  const types = exploded ? [...typesFrom(value), ...(mesh?.headingsFor(value, true) ?? [])] : [value];
  return nodes.fact({ kind: 'labels', labels: [...new Set(types.map(typeLabel))] }, files);
}
