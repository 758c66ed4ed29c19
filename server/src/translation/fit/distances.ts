/** Compares proximities, and finds the target's nearest connector. */
import type { Proximity } from '../../query/model';
import type { Connector, DialectTable } from '../../syntax/databases/table';

const UNITS = ['word', 'sentence', 'paragraph', 'value'];

/** Whether each pair that passes `tight` also passes `loose`. */
function implies(tight: Proximity, loose: Proximity): boolean {
  if (loose.ordered && !tight.ordered) return false;
  if (tight.unit !== loose.unit) {
    return UNITS.indexOf(tight.unit) < UNITS.indexOf(loose.unit) && (loose.unit === 'value' || loose.distance >= reachOf(tight));
  }
  const skipsNoMore = (tight.stopWords ?? []).every((word) => loose.stopWords?.includes(word));
  return loose.distance >= tight.distance && skipsNoMore && (!loose.inSentence || Boolean(tight.inSentence));
}

/** How many ends of a larger unit a pair can cross. */
function reachOf({ distance, inSentence, stopWords }: Proximity): number {
  return inSentence ? 0 : stopWords ? Infinity : distance;
}

export function isSame(a: Proximity, b: Proximity): boolean {
  return a.negated === b.negated && implies(a, b) && implies(b, a);
}

/** The connector's own proximity with the distance nearest to `distance` that it allows. */
function instanceOf({ proximity, numbers = [0, 0] }: Connector, distance: number): Proximity {
  return { ...proximity!, distance: Math.min(Math.max(distance, proximity!.distance + numbers[0]), proximity!.distance + numbers[1]) };
}

/** The tightest connector that is no tighter than `wanted`; or, if `isLooser` is false, the loosest that is no looser. */
export function nearestProximity(wanted: Proximity, isLooser: boolean, { connectors }: DialectTable): Proximity | undefined {
  const candidates = connectors.flatMap((connector) => {
    const own = connector.proximity;
    if (!own || own.negated !== wanted.negated) return [];
    const found = instanceOf(
      connector,
      own.unit === wanted.unit ? wanted.distance : isLooser ? reachOf(wanted) : own.inSentence ? Infinity : wanted.distance,
    );
    return (isLooser ? implies(wanted, found) : implies(found, wanted)) ? [found] : [];
  });
  const looseness = ({ unit, distance, ordered }: Proximity): number => UNITS.indexOf(unit) * 1e6 + distance * 2 + (ordered ? 0 : 1);
  return candidates.find((found) => isSame(found, wanted)) ?? candidates.sort((a, b) => looseness(a) - looseness(b)).at(isLooser ? 0 : -1);
}

export function hasConnector(proximity: Proximity, table: DialectTable): boolean {
  const nearest = nearestProximity(proximity, true, table);
  return nearest !== undefined && isSame(nearest, proximity);
}

/** Undefined where the database has no connector that means exactly this. */
export function spellProximity(proximity: Proximity, { connectors }: DialectTable): string | undefined {
  const fitting = connectors.filter((connector) => connector.proximity && isSame(instanceOf(connector, proximity.distance), proximity));
  // A number is clearer than a default, except for neighbours.
  const chosen = fitting.find(({ numbers }) => Boolean(numbers) === proximity.distance > 1) ?? fitting[0];
  return chosen?.spellings[0].replace('{n}', String(proximity.distance - chosen.proximity!.distance));
}

export function describeProximity({ unit, distance, ordered, stopWords, inSentence }: Proximity): string {
  const reach = distance === 0
    ? `in the same ${unit === 'value' ? 'part of the document' : unit}`
    : `within ${distance} ${unit}${distance > 1 ? 's' : ''}`;
  return `"${reach}${inSentence ? ' in one sentence' : ''}${ordered ? ', in order' : ''}${stopWords ? ', not counting stop words' : ''}"`;
}
