/** The text lines of a search history that are no search. */

const COLUMN = '(?:#|ID|No\\.?|Set|Ref ?#?|Search(?:es| number| ID#?| terms| options| query| name)?|Query|Results?|Hits|Items found|Time(?: stamp)?|Date|Actions?|Details|Type|Annotations|' +
  'Limiters/Expanders|Last Run Via|Sort By|Filters|Search Details|Add to builder|DBs|Default Operator|Plurals|Database)';
const COLUMNS = new RegExp(`^${COLUMN}(?:\\s+${COLUMN}){1,12}$`, 'i');
const CAPTION =
  /^(?:Database(?:\(s\)|s)?|Search (?:Strategy|History|Name|Screen)|Date Run|Last Saved|Comment|Description|Entitlements)\s*(?::|- )|^Search (?:Strategy|History)$/i;
const RULE = /^[-=_*.–—]{4,}$/;
/** `Ovid MEDLINE(R) ALL <1946 to March 3, 2020>` */
const COVERAGE = /^[A-Z].{0,200}<\d{4} (?:to|-) [^<>]{1,40}>,?$/;

/** `isFirst` is whether no search has come yet. Below one, `search results` may be a search. */
export function isHistoryNote(text: string, isFirst: boolean): boolean {
  const line = text.trimEnd();
  if (line.length > 400) return false;
  return RULE.test(line) || CAPTION.test(line) || COVERAGE.test(line)
    || (isFirst && /^(?:#|ID|No|Set|Ref)\b|^#\s|\t/.test(line) && COLUMNS.test(line));
}

/** `Population: older adults`, after a line's number and above its query. */
export function isCaption(text: string): boolean {
  return /^(?!Search)[A-Z][a-z]+(?: [a-z]+){0,3}: [^[\]()"“*$#:/]{1,100}$/.test(text.trimEnd()) && !/ (?:AND|OR|NOT) |\.\w\w/.test(text);
}
