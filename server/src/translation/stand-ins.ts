/** A line may come to "every document", "none", or "all but these", which few databases can say as such. */
import type { Query } from '../query/model';
import { ANY } from '../syntax/databases/tables/parts';
import { FIRST_DAY, LAST_DAY } from '../syntax/terms/periods';
import { fitDates } from './fit/dates';
import { Fitting, type Surroundings } from './fit/fitting';
import { EVERYTHING, isConstant, NOTHING, NOWHERE, or, termOf } from './fit/nodes';
import { fitPlaced } from './fit/placed';
import { CHARACTERS, wordOf } from './fit/wildcards';

/** The same query in a form that can be printed as a whole line. */
export function writable(fitted: Query, around: Surroundings): Query {
  const at = new Fitting(around, { widens: true });
  const quiet = new Fitting({ ...around, record: () => undefined }, { widens: true });
  const except = (kept: Query, removed: Query): Query => ({ kind: 'except', range: NOWHERE, kept, removed: [removed] });
  if (fitted === NOTHING) {
    const word = fitPlaced(termOf([wordOf(['nothing'])], NOWHERE), quiet);
    return except(word, word);
  }
  if (fitted.kind === 'not') return at.can('not') ? fitted : except(everything(at, quiet), fitted.operand);
  if (!isConstant(fitted)) return fitted;
  return at.can('not') && !at.can('everything')
    ? { kind: 'not', range: NOWHERE, operand: writable(NOTHING, around), files: undefined }
    : everything(at, quiet);
}

function everything(at: Fitting, quiet: Fitting): Query {
  if (at.can('everything')) return EVERYTHING;
  const limit = 'has no search for every document';
  const dated = fitDates(
    { kind: 'dates', range: NOWHERE, field: 'date', days: [{ from: FIRST_DAY, to: LAST_DAY }], files: undefined }, quiet,
  );
  const { wildcards, fewestLetters } = at.target.table.terms;
  // In the databases with numbered lines, every record has a date.
  if (wildcards[0].shortestRoot <= 1 && !fewestLetters && !(at.target.table.lines && !isConstant(dated))) {
    at.list('different', limit, 'a search for any word stands in for one. It may be refused as too large');
    return or(CHARACTERS.map((character) => fitPlaced(termOf([wordOf([character, ANY])], NOWHERE), quiet)));
  }
  if (!isConstant(dated)) {
    at.list('different', limit, 'a search for any date stands in for one');
    return dated;
  }
  at.list('narrower', limit, 'a search for the commonest words stands in for one. Rewrite this line by hand');
  return or(['the', 'of', 'in', 'a'].map((word) => fitPlaced(termOf([wordOf([word])], NOWHERE), quiet)));
}
