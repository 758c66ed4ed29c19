/** A patent's publication number, however it is punctuated. */
export interface PatentNumber {
  /** These two may be empty. */
  country: string;
  kind: string;
  /** With the letters of its series, as in D475502, and any zeros that pad it. */
  number: string;
}

/** RE and PP are reissues and plant patents, and no office's code. */
const PARTS = /^((?!RE|PP)[A-Z]{2})?([A-Z]{0,2}\d{5,})([A-Z]\d?)?$/;

export function readPatentNumber(written: string): PatentNumber | undefined {
  const [, country = '', number, kind = ''] = PARTS.exec(written.toUpperCase().replace(/[\s,/-]/g, '')) ?? [];
  return number ? { country, number, kind } : undefined;
}

export function unpadded(number: string): string {
  return number.replace(/^(\D*)0+/, '$1');
}

/** A number is one word or several as people write it, so each usual way is indexed. */
export function spellingsOf({ country, number: padded, kind }: PatentNumber): string[] {
  const isAmerican = country === 'US';
  const number = unpadded(padded);
  // Other offices keep their zeros, as in EP 0 123 456.
  const usual = isAmerican ? number : padded;
  const printed = /^\d{10,}$/.test(usual)
    ? `${usual.slice(0, 4)}/${usual.slice(4)}`
    : usual.replace(/(?<=\d)(?=(?:\d{3})+$)/g, isAmerican ? ',' : ' ');
  const closed = (digits: string): string[] => [country + digits + kind, country + digits, digits];
  const apart = [printed, usual].map((digits) => `${country} ${digits} ${kind}`.trim());
  return [...new Set([...closed(usual), ...apart, ...closed(padded), ...closed(number)])];
}

/** Each publication once, as it is first written. */
export function withoutSpellings(values: string[]): string[] {
  const seen: PatentNumber[] = [];
  return values.filter((value) => {
    const read = readPatentNumber(value);
    if (!read) return true;
    const agrees = (other: PatentNumber): boolean =>
      unpadded(other.number) === unpadded(read.number) && ['', other.country].includes(read.country) &&
        ['', other.kind].includes(read.kind);
    return !seen.some(agrees) && seen.push(read) > 0;
  });
}
