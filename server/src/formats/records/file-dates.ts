import type { MappedRecord } from './record';
import { type DayOrder, hasShortYear, orderShownBy } from './record-dates';

type Records = Iterable<{ record?: MappedRecord }> | AsyncIterable<{ record?: MappedRecord }>;

/** Decides the order of day and month once for a file, and says once what is in doubt. */
export class FileDates {
  private order: DayOrder | undefined;
  private hasNotedCentury = false;

  /** `allRecords` is called only if a date leaves the order open. */
  constructor(private readonly allRecords: () => Records) {}

  /** Gives the record its order, and returns the doubts that it is the first to raise. */
  async settle(record: MappedRecord): Promise<string[]> {
    const doubts: string[] = [];
    for (const { text, name } of record.writtenDates) {
      if (!this.order && orderShownBy(text) === 'unproven' && (this.order = await provenOrder(this.allRecords())) === 'unproven') {
        doubts.push(
          `day and month cannot be told apart in "${text}" in "${name}"; such dates are read ${text.includes('/') ? 'month' : 'day'} first (write 2019-03-04 to be sure)`,
        );
      }
      if (!this.hasNotedCentury && (this.hasNotedCentury = hasShortYear(text))) {
        doubts.push(
          `"${text}" in "${name}" has no century; such dates are read as in the last hundred years (write 2019-03-04 to be sure)`,
        );
      }
    }
    record.dayOrder = this.order ?? 'unproven';
    return doubts;
  }
}

/** A file whose dates prove both orders proves neither. */
async function provenOrder(records: Records): Promise<DayOrder> {
  const shown = new Set<DayOrder | undefined>();
  for await (const { record } of records) for (const { text } of record?.writtenDates ?? []) shown.add(orderShownBy(text));
  if (shown.has('day first') === shown.has('month first')) return 'unproven';
  return shown.has('day first') ? 'day first' : 'month first';
}
