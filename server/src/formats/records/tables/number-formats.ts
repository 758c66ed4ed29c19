/** A workbook stores dates, times and padded numbers alike. Only a cell's format tells what its reader sees. */

/** `pattern` has a 0 for each digit, as in `ABC-000000`. */
export type NumberFormat = 'date' | 'time' | { pattern: string[] } | undefined;

const DAY_MS = 86_400_000;
const TIME_IDS = [18, 19, 20, 21, 32, 33, 45, 46, 47];
const PIECE = /"[^"]*"|\[[^\]]*\]|[\\_*].|./g;

/** The ids are those of ECMA-376's built-in formats, East Asian ones included. */
export function numberFormatOf(id: number, code: string | undefined): NumberFormat {
  if (code === undefined) {
    if (TIME_IDS.includes(id)) return 'time';
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? 'date' : undefined;
  }
  const pieces = code.match(PIECE) ?? [];
  const signs = pieces.filter((piece) => piece.length === 1).join('');
  if (/general|standard/i.test(signs)) return undefined;
  if (/[dmyhs]/i.test(signs)) return /[dy]|mmm/i.test(signs) || !/[hs:]/i.test(signs) ? 'date' : 'time';
  return /^[-0 ()]*0[-0 ()]*$/.test(signs) ? { pattern: pieces.filter((piece) => !/^[[_*]/.test(piece)) } : undefined;
}

export function shownNumber(stored: string, format: NumberFormat, dayZero: number): string {
  // Excel shows 15 digits, without the noise of binary fractions. Any other number stays as it is, or a long id would lose digits.
  const written = /^-?(?:\d+\.(?:0|\d{13,})|\d(?:\.\d+)?e[-+]?\d+)$/i.test(stored)
    ? String(Number(Number(stored).toPrecision(15)))
    : stored;
  if (typeof format === 'object' && /^\d+$/.test(written)) return padded(written, format.pattern);
  const ms = Math.round(Number(written) * DAY_MS);
  const moment = typeof format === 'string' && new Date(dayZero + ms).toJSON();
  if (moment && format === 'time') return Math.floor(ms / (DAY_MS / 24)) + moment.slice(-11, -5).replace(/:00$/, '');
  return moment ? moment.replace(/T00:00:00.000Z|\.\d+Z/, '').replace('T', ' ') : written;
}

function padded(number: string, pattern: string[]): string {
  const [digits, first] = [[...number], pattern.indexOf('0')];
  const shown = (piece: string, at: number): string =>
    piece === '0' ? digits.splice(at === first ? 0 : -1).join('') || '0' : piece.replace(/^\\|"/g, '');
  return pattern.reduceRight((rest, piece, at) => shown(piece, at) + rest, '');
}
