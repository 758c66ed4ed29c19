/** The cells of a workbook as text. Libraries give a sheet as a full grid, which one far cell makes larger than any memory. */
import { OfficePackage, prefixed, type XmlHandler } from '../../office/office-package';
import type { Source } from '../../source';
import { type NumberFormat, numberFormatOf, shownNumber } from './number-formats';
import { isEmpty, type Row } from './table';

export interface Sheet {
  name: string;
  rows: Row[];
  /** Why the rows end early. */
  problem?: string;
}

const MOST_CELLS = 50_000_000;
const TOO_MANY_CELLS = 'the workbook has more than 50 million cells, the limit for one; save it as CSV';

export async function sheetsOf(source: Source): Promise<Sheet[]> {
  const files = await OfficePackage.open(source);
  const main = files.relationsOf('').find(({ kind }) => kind === 'officeDocument')?.part ?? 'xl/workbook.xml';
  const relations = files.relationsOf(main);
  const book = new Workbook();
  files.parse(main, book.contents());
  if (book.sheets.length === 0) throw new Error('it is damaged, or is no Excel workbook');
  for (const { kind, part } of relations) {
    if (kind === 'styles' && files.part(part)) files.parse(part, book.styles());
    if (kind === 'sharedStrings' && files.part(part)) files.parse(part, book.sharedStrings());
  }
  const parts = new Map(relations.map(({ id, part }) => [id, part]));
  const names = new Map(book.sheets.map(({ name, id }) => [parts.get(id) ?? `part ${id}`, name]));
  return Array.from(names, ([part, name]) => {
    const sheet: Sheet = { name, rows: [] };
    try {
      files.parse(part, book.cellsOf(sheet));
    } catch (error) {
      sheet.problem = `sheet "${name}": ${(error as Error).message}; only the ${sheet.rows.length} rows before that are indexed`;
    }
    return sheet;
  });
}

class Workbook {
  readonly sheets: { name: string; id: string }[] = [];
  private readonly strings: string[] = [];
  private readonly formats: NumberFormat[] = [];
  private dayZero = Date.UTC(1899, 11, 30);
  private cellCount = 0;

  contents(): XmlHandler {
    return {
      open: (name, attributes) => {
        if (name === 'sheet') this.sheets.push({ name: attributes.name ?? '', id: prefixed(attributes, 'id') ?? '' });
        if (name === 'workbookPr' && /^(?:1|true)$/.test(attributes.date1904)) this.dayZero = Date.UTC(1904, 0, 1);
      },
    };
  }

  /** A date is a number, and only its format tells. */
  styles(): XmlHandler {
    const codes = new Map<string, string>();
    let isInCellStyles = false;
    return {
      open: (name, { numFmtId: id, formatCode = '' }) => {
        if (name === 'numFmt') codes.set(id, formatCode.slice(0, 255));
        if (name === 'xf' && isInCellStyles) this.formats.push(numberFormatOf(Number(id), codes.get(id)));
        isInCellStyles ||= name === 'cellXfs';
      },
      close: (name) => (isInCellStyles &&= name !== 'cellXfs'),
    };
  }

  sharedStrings(): XmlHandler {
    return gathering('si', (text) => this.strings.push(text));
  }

  cellsOf({ name: sheetName, rows }: Sheet): XmlHandler {
    let [cells, line, column] = [[] as string[], -1, -1];
    let cell: Record<string, string> = {};
    const values = gathering('c', (written) => {
      const text = written && this.textOf(written, cell.t, Number(cell.s)).trim();
      if (text === '') return;
      if ((this.cellCount += Math.max(1, column + 1 - cells.length)) > MOST_CELLS) throw new Error(TOO_MANY_CELLS);
      while (cells.length < column) cells.push('');
      cells.push(text);
    });
    return {
      text: values.text,
      open(name, attributes) {
        if (name === 'row') {
          [cells, line, column] = [[], Number(attributes.r) > line + 1 ? Math.min(Number(attributes.r), 2 ** 20) - 1 : line + 1, -1];
        }
        if (name === 'c') [cell, column] = [attributes, columnOf(attributes.r) ?? column + 1];
        values.open(name, attributes);
      },
      close(name) {
        values.close(name);
        if (name === 'row' && !isEmpty(cells)) {
          rows.push({ line, place: `sheet "${sheetName}", row ${line + 1}`, cells, isAddressed: true });
        }
      },
    };
  }

  private textOf(written: string, type = 'n', style: number): string {
    if (type === 'n') return shownNumber(written, this.formats[style], this.dayZero);
    if (type === 'b') return String(written === '1');
    if (type !== 's') return type === 'e' ? '' : written;
    if (this.strings[Number(written)] === undefined) throw new Error('it is damaged: the text of a cell is missing');
    return this.strings[Number(written)];
  }
}

/** Gives the text of each such element, without its formula or its guide to pronunciation. */
function gathering(element: string, take: (text: string) => void): Required<XmlHandler> {
  let [text, isInText, isInGuide] = ['', false, false];
  return {
    open(name) {
      isInGuide ||= name === 'rPh';
      isInText = !isInGuide && (name === 't' || name === 'v');
    },
    text: (more) => isInText && (text += more),
    close(name) {
      isInText = false;
      isInGuide &&= name !== 'rPh';
      if (name !== element) return;
      take(
        text.includes('_x') ? text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))) : text,
      );
      text = '';
    },
  };
}

/** From 0, for an address such as `AB12`. */
function columnOf(address = ''): number | undefined {
  let column = 0;
  for (let at = 0; at < 3 && address.charCodeAt(at) > 64; at++) column = 26 * column + (address.charCodeAt(at) & 31);
  return column > 0 ? column - 1 : undefined;
}
