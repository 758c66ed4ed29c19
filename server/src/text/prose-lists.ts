/** `a, b and c`. By hand, since loading `Intl.ListFormat` would slow the start of every command. */
export function listed(texts: readonly string[], conjunction = 'and'): string {
  return texts.length < 2 ? texts.join('') : `${texts.slice(0, -1).join(', ')} ${conjunction} ${texts.at(-1)}`;
}
