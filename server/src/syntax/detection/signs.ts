/** What gives each database's syntax away. None of these is found in a good search in `terms`. */
import { QUOTES } from '../entries';

const OVID_CODE = '(?:ti|ab|tw|mp|kw|kf|sh|pt|fs|af|hw|ot|nm)';

/** Where two score alike, the earlier is offered. Each phrase has been emptied to `""`. */
const SIGNS: Record<string, RegExp> = {
  ovid: new RegExp(
    String.raw`\.${OVID_CODE}(?:, ?[a-z]{2}){0,20}\.?(?![^\s)[])|\b[Ee]xp \*?[\w"][^\n/]{0,99}/(?!\d|[sp]\b)|[a-z"]/(?= or |$| \(\d)|\b(?:or|and)/\d|\badj\d+\b|\blimit \d+ to\b|\[mp=`,
    'gm',
  ),
  pubmed: /\[(?:ti|tiab|tw|mh|mesh|majr|sh|pt|sb|dp|au|la|ta|all fields|text word|title|publication|date -|supplementary)(?:[ :/][^\]\n]{0,30})?(?<!["\]])\](?<!\[mh [^\]]{1,30}\])/gi,
  embase: /['’"]\/(?:exp|de|mj|syn|br|it)\b|\]\/(?:lim|py|sd)\b|['’]:[a-z]{2}\b|:(?:ti|ab|kw|de)\b(?=[^\n]{0,200}['’]\w[\w *]{0,60}['’])|\bNEXT\/\d/g,
  cochrane: /\[mh [\^"\w/]|MeSH descriptor|\{(?:or|and) #|[\w*)"]:(?:ti|ab|kw)\b|\S NEXT [\w("]/g,
  scopus: /\b(?:TITLE-ABS(?:-KEY)?|AUTHKEY|INDEXTERMS|SRCTITLE|LIMIT-TO|DOCTYPE|SUBJAREA) ?\(|\bPUBYEAR\b/g,
  wos: /\b(?:TS|TI|AB|AK|ALL|SO|AU|PY|WC) ?=|\bNEAR\/\d/g,
  ebsco: /(?<!\w)(?:MH|MM|DE) "|(?<!\w)(?:TI|AB|SU|TX) [("]|\bS\d+ (?:AND|OR|NOT) S\d|[*)"] [NW]\d\d? [\w("]/g,
  uspto: /\.(?:clm|cpc|ccls|clas|pn|urpn|spec|detd|bsum|CLM|CPC|CCLS|CLAS|URPN|SPEC|DETD|BSUM|FMID|TI|AB|PN|PD|AS)\.(?!\w)|[[,]clm\]|@[PA][DY] ?[<>=]|\S (?:ADJ\d*|NEAR\d+|WITH|SAME|XOR) \S|\bL\d+ (?:and|or|not) L\d|[a-z]\$\d/g,
  espacenet: /\bprox\/(?:distance|unit|ordered)|\b(?:ti|ab|ta|pa|in|ia|pn|pd|cpc|ipc|txt|ctxt|ntxt|nftxt|claims)(?: ?[=<>]| (?:all|any|within) ")/g,
  lexis: /\b(?:w\/(?:seg|para|sent)|onear\/\d|near\/\d|date (?:aft|bef|is) \d|(?:hlead|headline|singular|plural|writtenby)\()/g,
  dtsearch: /\b(?:x(?:first|last)word|andany)\b|\d~~\d|\b(?:name|subject|author) contains \S/gi,
  westlaw: /(?<![\w,])(?:sy,di|di|wp|pr,ca|op|le|dis)\((?!e?s\))/gi,
  lucene: /(?<!\S)[+-][a-z("]|\b[a-z_]{3,30}:[\w"([]|\[\S{1,30} TO |"~\d| && | \|\| /g,
};

const PHRASE = new RegExp(`[${QUOTES}][^${QUOTES}\n]*[${QUOTES}]`, 'g');
const OWN_SIGNS = /\s(?:[/+](?:\d+|[sp])|&|%)\s|\w!|\$\w+|(?<![\w-])(?:ti|ab|da|kw|mh|au|min\d+|prefer)\(/;

/** How many signs of each dialect the text holds; those without any are left out. */
export function signsIn(text: string): Map<string, number> {
  const code = text.replace(PHRASE, '""');
  return new Map(Object.entries(SIGNS).map(([name, signs]) => [name, code.match(signs)?.length ?? 0] as const).filter(([, count]) =>
    count > 0));
}

export function looksLikeTerms(text: string): boolean {
  return OWN_SIGNS.test(text.replace(PHRASE, '""').replace(/(?<=\w)\$/g, ''));
}
