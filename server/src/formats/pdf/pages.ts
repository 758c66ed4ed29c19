/** What one page holds, and why some of it cannot be searched. */
import { OPS, type PdfFile, type PdfPage, textItemsOf } from './library';
import type { PageContent } from './page-text';
import { runsByDirection, type TextItem } from './runs';

export type Fault = 'scanned' | 'garbled' | 'damaged';

export interface Page extends PageContent {
  fault?: Fault;
}

/** The share of each side of a page where a scan gets its stamps and Bates numbers. */
const MARGIN = 0.12;
const LEAST_PICTURE_SHARE = 0.2;
/** Letters that are drawn as outlines take a shape each. */
const LEAST_SHAPES = 50;
const UNMAPPED = /[^\P{Cc}\s]|[\p{Co}\ufffd]/gu;
const SIGN = /[!"#$%&'()*+/:;<=>?@[\\\]^`{|}~]/g;

export async function readPage(file: PdfFile, number: number): Promise<Page> {
  try {
    const page = await file.getPage(number);
    const { items, isWhole } = await textItemsOf(page);
    const content = {
      directions: runsByDirection(items),
      remarks: await remarksOn(page),
      fault: isWhole ? await faultOf(page, items) : ('damaged' as const),
    };
    page.cleanup();
    return content;
  } catch {
    return { directions: [], remarks: [], fault: 'damaged' };
  }
}

async function remarksOn(page: PdfPage): Promise<string[]> {
  const texts = (await page.getAnnotations()).flatMap(({ subtype, fieldType, fieldValue, contentsObj }): unknown => {
    if (subtype === 'Widget') return fieldType === 'Tx' || fieldType === 'Ch' ? fieldValue : [];
    return subtype === 'Popup' || subtype === 'Link' ? [] : contentsObj?.str;
  });
  return texts.filter((text) => typeof text === 'string').map((text) => text.trim());
}

async function faultOf(page: PdfPage, items: TextItem[]): Promise<Fault | undefined> {
  if (isGarbled(items.map(({ str }) => str).join(''))) return 'garbled';
  const [left, bottom, right, top] = page.view;
  const isInside = (at: number, from: number, to: number): boolean => Math.abs((at - from) / (to - from) - 0.5) < 0.5 - MARGIN;
  const isBody = ({ str, transform: [a, b, , , x, y] }: TextItem): boolean =>
    str.trim() !== '' && (Math.abs(a) >= Math.abs(b) ? isInside(y, bottom, top) : isInside(x, left, right));
  return !items.some(isBody) && (await showsPicture(page, (right - left) * (top - bottom))) ? 'scanned' : undefined;
}

/** A font that does not say what its letters are gives control codes, private characters or a jumble of signs. */
function isGarbled(text: string): boolean {
  const [unmapped, signs] = [UNMAPPED, SIGN].map((pattern) => text.match(pattern)?.length ?? 0);
  return (unmapped >= 10 && unmapped > 0.1 * text.length) ||
    (signs >= 50 && signs > 0.4 * text.length && new Set(text.match(SIGN)).size >= 10);
}

/** Pictures are left out of the drawing steps, but each is a unit square, which shows in how far the page is scaled up for it. */
async function showsPicture(page: PdfPage, pageArea: number): Promise<boolean> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const saved: number[] = [];
  let [scale, covered, shapes] = [1, 0, 0];
  fnArray.forEach((step, at) => {
    if (step === OPS.save) saved.push(scale);
    else if (step === OPS.restore) scale = saved.pop() ?? 1;
    else if (step === OPS.constructPath) shapes++;
    else if (step === OPS.transform) {
      const [a, b, c, d] = argsArray[at];
      scale *= Math.abs(a * d - b * c);
      covered += scale;
    }
  });
  return covered >= LEAST_PICTURE_SHARE * pageArea || shapes >= LEAST_SHAPES;
}
