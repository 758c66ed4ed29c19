/** The keywords by which whole documents are found. Documents and queries get theirs from here. */
import { createHash } from 'node:crypto';
import { wellFormed } from '../columns';
import { fieldMark } from './tokens';

const LONGEST_LABEL = 1000;

export const labelKey = (label: string): string =>
  label.length > LONGEST_LABEL ? createHash('sha256').update(label).digest('hex') : wellFormed(label);

/** Within a field, or within all, these sort as the numbers do. */
export function numberKey(field: string | undefined, number: number): string {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(number === 0 ? 0 : number);
  const sortable = bytes.map((byte, index) => (number < 0 ? ~byte : index === 0 ? byte | 0x80 : byte));
  return `${field === undefined ? '' : fieldMark(field)} ${Buffer.from(sortable).toString('hex')}`;
}

/** A path without its letter case, just as a glob ignores it: by the rule of regular expressions. */
export function placeKey(path: string): string {
  return wellFormed(path).normalize().replace(/[^]/g, (unit) => {
    const upper = unit.toUpperCase();
    return upper.length > 1 || (unit > '\x7f' && upper <= '\x7f') ? unit : upper;
  });
}

/** The path, and each folder that it lies in. */
export function placesOf(path: string): string[] {
  return placeKey(path).split('/').map((_, last, names) => names.slice(0, last + 1).join('/'));
}
