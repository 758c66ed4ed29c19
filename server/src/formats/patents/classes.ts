/** The USPTO's fixed-width classification codes, written with the slash that `splitSymbols` expects. */
import { type Element, findAll, textAt, textOf } from './elements';

/** From its parts, from "G06F015/16", or from "G06F 1516", whose group takes three places. */
export function internationalSymbol(element: Element): string {
  if (findAll(element, 'section').length > 0) {
    const [section, digits, subclass, group, subgroup] = ['section', 'class', 'subclass', 'main-group', 'subgroup'].map((name) =>
      textAt(element, name));
    return `${section}${digits}${subclass} ${group}/${subgroup}`;
  }
  const code = textOf(element).trim();
  // A design patent has its Locarno class in this place.
  if (/^\d*$/.test(code)) return '';
  if (code.includes('/')) return code;
  const numbers = code.slice(4).padStart(5);
  return `${code.slice(0, 4)} ${numbers.slice(0, 3).trim()}/${numbers.slice(3)}`;
}

/** Three places each for the class and the subclass, then decimals and letters: "34053912" is 340/539.12. */
export function unitedStatesSymbol(element: Element): string {
  const [mainClass, subclass] = [textAt(element, 'class'), textAt(element, 'subclass')];
  const code = mainClass ? mainClass.padStart(3) + subclass : textOf(element).replace(/\s*[\r\n]\s*/g, '');
  if (code.includes('/') || code.trim() === '') return code;
  const [whole, rest] = [code.slice(3, 6), code.slice(6).replaceAll(' ', '')];
  const start = `${withoutPadding(code.slice(0, 3))}/`;
  // Digests and foreign art collections are numbered after their letters.
  if (/^[A-Z]{3}$/.test(whole)) return start + whole + withoutPadding(rest);
  const decimals = /^\d*/.exec(rest)![0];
  const fraction = decimals.replace(/0+$/, '');
  return start + (whole.startsWith('E') ? whole : withoutPadding(whole)) + (fraction && `.${fraction}`) + rest.slice(decimals.length);
}

function withoutPadding(code: string): string {
  return code.replaceAll(' ', '').replace(/^(\D*)0+(?=\d)/, '$1');
}
