import type { ListFilter } from '../../../../server/src/protocol/messages';
import { listWith, state, toggled } from '../state';

/** A filter with nothing in it is no filter. */
export function filterWith(change: ListFilter): void {
  const { years, values, compared, withoutDuplicates } = { ...state.choice.options.filter, ...change };
  const chosen = values?.filter(({ anyOf }) => anyOf.length > 0) ?? [];
  const filter = { years, values: chosen.length > 0 ? chosen : undefined, ...(compared && { compared }) };
  if (withoutDuplicates) return listWith({ filter: { ...filter, withoutDuplicates } });
  listWith({ filter: years || filter.values || compared ? filter : undefined });
}

/** A comparison stays, and duplicates stay out. */
export function clearFilter(): void {
  filterWith({ years: undefined, values: undefined });
}

export function chooseYears(years: ListFilter['years']): void {
  filterWith({ years });
}

export function chosenValues(filter: ListFilter | undefined, field: string): string[] {
  return filter?.values?.find((chosen) => chosen.field === field)?.anyOf ?? [];
}

export function toggleValue(field: string, value: string): void {
  const { filter } = state.choice.options;
  const anyOf = toggled(chosenValues(filter, field), value);
  filterWith({ values: [...(filter?.values ?? []).filter((other) => other.field !== field), { field, anyOf }] });
}

export function describeYears(years: NonNullable<ListFilter['years']>): string {
  if (years === 'undated') return 'Undated';
  return years[0] === years[1] ? String(years[0]) : years.join('–');
}
