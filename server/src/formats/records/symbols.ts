/** Patent classification symbols, in the one spelling that the index holds. */

const INTERNATIONAL = /\b([A-HY]) ?(\d\d) ?([A-Z])(?: *0*(\d{1,4}) *\/ *(\d{1,6})| *0*(\d{1,4})(?![\d.]))?(?![A-Z])/gi;
const UNITED_STATES = /\b0*([A-Z]{0,3}\d{1,3}|PLT) *\/ *0*([A-Z]{0,3} ?\d+(?:\.\d+)?[A-Z]{0,2})/gi;

/** The symbols in a value, as `H04L 29/06` or `705/26.1`. A part that holds none is kept as it is written. */
export function splitSymbols(field: string, text: string): string[] {
  return text.split(/[;,|\r\n]/).flatMap((part) => {
    const symbols = field === 'uspc'
      ? [...part.matchAll(UNITED_STATES)].map(spellUnitedStates)
      : [...part.matchAll(INTERNATIONAL)].map(spellInternational);
    return symbols.length > 0 ? symbols : part.trim() || [];
  });
}

function spellInternational([, section, digits, subclass, group, subgroup, groupAlone]: RegExpMatchArray): string {
  return `${section}${digits}${subclass} ${group ? `${group}/${subgroup}` : (groupAlone ?? '')}`.trimEnd().toUpperCase();
}

function spellUnitedStates([, mainClass, subclass]: RegExpMatchArray): string {
  return `${mainClass}/${subclass}`.toUpperCase();
}
