import { unpadded } from '../../text/patent-number';
import { internationalSymbol, unitedStatesSymbol } from './classes';
import { type Element, findAll, textAt, textOf } from './elements';
import { GENERATIONS } from './generations';

const NAME_PARTS = ['first-name|given-name|fnm', 'middle-name', 'last-name|family-name|snm', 'suffix|name-suffix|sfx'];

/** A patent's front page, by field. Its `id` is the publication number, as in US7654321B2. */
export function readBibliography(part: Element): Record<string, string | string[]> {
  const paths = GENERATIONS.get(part.name)!;
  const each = (list: string[], read: (element: Element) => string): string[] => [
    ...new Set(list.flatMap((path) => findAll(part, path)).map(read)),
  ];
  const number = textAt(part, paths.number);
  const kind = textAt(part, paths.kind);
  const filed = textAt(part, paths.filed);
  const priority = each(paths.priority, (date) => textOf(date).trim()).filter((date) => /^[12]/.test(date));
  return {
    id: number && `US${unpadded(number)}${kind}`,
    title: textAt(part, paths.title),
    pn: number && `US${number}${kind}`,
    date: textAt(part, paths.date),
    filed,
    // A patent that claims nothing earlier has the priority of its own filing.
    priority: priority.length > 0 ? priority.sort() : filed,
    inventor: each(paths.inventor, nameOf),
    assignee: each(paths.assignee, nameOf),
    cpc: each(paths.cpc, internationalSymbol),
    ipc: each(paths.ipc, internationalSymbol),
    uspc: each(paths.uspc, unitedStatesSymbol),
    references: each(paths.references, (citation) => textOf(citation, ' ').replace(/\s+/g, ' ').trim()),
  };
}

function nameOf(party: Element): string {
  const organization = textAt(party, 'orgname|organization-name|onm');
  return organization || NAME_PARTS.map((path) => textAt(party, path)).filter(Boolean).join(' ') || textAt(party, 'name');
}
