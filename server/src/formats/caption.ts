/** The heading of a court's opinion or filing. A part that is in doubt is left out. */
import { parseDays } from '../text/dates';
import { DecodedText } from '../text/decoded-text';
import type { DayRange, Document } from '../text/document';

export interface Caption {
  title?: string;
  court?: string;
  date?: DayRange;
}

const REACH = 6000;
const COURT_REACH = 1500;
const MOST_LINES_ABOVE_COURT = 14;
const MOST_PARTY_LINES = 12;
const LEAST_MARGIN_NUMBERS = 10;

const MARGIN_NUMBER = /^[ \t]*\d\d?(?=\s)/gm;
const MENTIONS_COURT = /C(?:ourt|OURT)(?:,?[ \t]+(?:of|for|OF|FOR|Of|For)\b|[ \t.]*$)/m;
const COURT =
  /^(?:in the )?((?:(?:the|united states|u\. ?s\.|[a-z]+(?: [a-z]+)?) )?(?:(?:supreme(?: judicial)?|district|superior|circuit|bankruptcy|appeals|appellate|tax) court|court of (?:(?:criminal |civil |special )?appeals?|chancery|common pleas|(?:federal )?claims|international trade))(?:,? (?:of|for) [a-z ,]+)?)\.?$/i;
const COURT_DIVISION = /^(?:(?:for|of) the [a-z ]+|[a-z ]*district of [a-z ]+|[a-z]+ (?:circuit|appellate district))$/i;
const VERSUS = /^-?(?:vs?\.?|versus|against)-?$/i;
const BOTH_PARTIES = /^(?:[^a-z].* [vV][sS]?|vs?)\.(?: |$)/;
const IN_RE = /^in (?:re|the matter of)\b:?/i;
const ROLE =
  /(?:^|, )(?:(?:plaintiff|counterclaim|fourth|defendant|appell+ant|appellee|petitioner|respondent|claimant|debtor|intervenor|movant|cross|third|party|and)s?\b[-–,./ ]*)+$/i;
const DOCKET = /^(?:(?:case|civil|criminal|docket|civil action) )?nos?\b[.:]? ?\S*\d|^\d\d[-–]\d+/i;
const OTHER_HEADING =
  /^(?:syllabus|per curiam|opinion|errata|before|(?:on )?(?:appeals?|petitions?|writs?|certiorari|bill|motion|exceptions|application)\b.* (?:from|for|to|of)\b)|^\[.*\]$/i;
const DAY = String.raw`[A-Z][A-Za-z]{2,8}\.? \d\d?, ?\d{4}`;
const DECIDED = new RegExp(
  String.raw`(?:^|[-–—.;(\d)] ?)(?:Decided|DECIDED|(?:Opinion )?[Ff]iled|FILED)(?: and Filed)?:? (${DAY})[).*\d]*$`,
);
const LONE_DAY = new RegExp(String.raw`^[[(]?(${DAY})[\])]?\.?$`);
const AMENDED = new RegExp(
  String.raw`\bERRAT(?:A|UM)\b.{0,200}?\b(?:opinion|order)(?: of|\b.{0,80}?\b(?:issued|released?|filed),?(?: on)?) (${DAY})`, 'i',
);
/** Columns of a caption are set apart by wide spaces, or by a border of brackets or colons. */
const CELL_BORDER = /(?<=\d{4})(?:\s{2,}|\s(?=[A-Z[]{2}))|(?:^|\s)[)§:|](?:\s|$)/;

/** Undefined unless a court is named on a line of its own near the top, with parties or a docket number. */
export function readCaption(text: string): Caption | undefined {
  if (!MENTIONS_COURT.test(text.slice(0, COURT_REACH))) return undefined;
  const lines = linesOf(text.slice(0, REACH));
  const courtAt = lines.slice(0, MOST_LINES_ABOVE_COURT).findIndex((line) => COURT.test(line) && !/^\p{Ll}/u.test(line));
  if (courtAt < 0) return undefined;
  const courtEnd = courtAt + (COURT_DIVISION.test(lines[courtAt + 1] ?? '') ? 2 : 1);
  const court = courtName([COURT.exec(lines[courtAt])![1], ...lines.slice(courtAt + 1, courtEnd)].join(' '));
  const below = lines.slice(courtEnd);
  const title = findParties(below) ?? findMatter(below);
  if (!title && !below.slice(0, MOST_PARTY_LINES).some((line) => DOCKET.test(line))) return undefined;
  return { title, court, date: findDate(lines.slice(0, courtAt), below) };
}

/** The document with what the caption says. Its own title stays searchable, and the new values come last. */
export function withCaption(document: Document, caption: Caption | undefined): Document {
  if (!caption) return document;
  const { title, court, date } = caption;
  const values = [...document.values];
  if (title && title !== document.title) values.push({ field: 'title', text: title });
  if (court) values.push({ field: 'court', text: court });
  const isDated = document.dates.some(({ field }) => field === 'date');
  return {
    ...document,
    title: title ?? document.title,
    values,
    dates: date && !isDated ? [...document.dates, { field: 'date', ...date }] : document.dates,
  };
}

/** One court has one name however it was printed, or a filter by court would hide some of its opinions. */
function courtName(printed: string): string {
  const name = printed.toLowerCase().replace(/(?<=court of appeals),? (?=[a-z]+ circuit$)/, ' for the ');
  return name.replace(/(?!(?<= )(?:of|for|the|and|in)\b)\b[a-z]/g, (initial) => initial.toUpperCase());
}

function linesOf(head: string): string[] {
  const { text } = new DecodedText(head);
  const unnumbered = (text.match(MARGIN_NUMBER)?.length ?? 0) >= LEAST_MARGIN_NUMBERS ? text.replace(MARGIN_NUMBER, '') : text;
  const cells = unnumbered.split(/[\r\n\f]+/).flatMap((line) => line.split(CELL_BORDER));
  const lines = cells.map((cell) => cell.replace(/\s+/g, ' ').trim()).filter((line) => /[\p{L}\d]/u.test(line) && !/^[-_ ]+x$/i.test(line));
  // Bold type may be printed twice.
  return lines.filter((line, index) => line !== lines[index - 1]);
}

function isProse(line: string): boolean {
  return line.length > 200 || (line.match(/(?<= )\p{Ll}{2,}\b/gu)?.length ?? 0) >= 7;
}

function endsParty(line: string): boolean {
  return DOCKET.test(line) || OTHER_HEADING.test(line) || LONE_DAY.test(line) || DECIDED.test(line) || isProse(line);
}

/** The parties on either side of the first "v.". */
function findParties(lines: string[]): string | undefined {
  const at = lines.slice(0, 2 * MOST_PARTY_LINES).findIndex((line) => VERSUS.test(line) || BOTH_PARTIES.test(line));
  if (at < 0 || lines.slice(0, at + 1).some(isProse)) return undefined;
  const [left, right] = VERSUS.test(lines[at]) ? ['', ''] : lines[at].split(/(?:^| )vs?\.(?: |$)/i);
  const above = lines.slice(0, at);
  const first = [...above.slice(above.findLastIndex(endsParty) + 1), left];
  const below = [right, ...lines.slice(at + 1, at + 1 + MOST_PARTY_LINES)];
  const end = below.findIndex((line, index) => endsParty(line) || ROLE.test(below[index - 1] ?? ''));
  const parties = [first, end < 0 ? [right] : below.slice(0, end)].map(nameOf);
  return parties.every((party) => /^[^\p{Ll}]/u.test(party)) ? parties.join(' v. ') : undefined;
}

/** A case with one party, as in "In re Estate of Doe". */
function findMatter(lines: string[]): string | undefined {
  const at = lines.slice(0, MOST_PARTY_LINES).findIndex((line) => IN_RE.test(line) || isProse(line));
  if (at < 0 || isProse(lines[at])) return undefined;
  return nameOf(lines.slice(at, lines[at].replace(IN_RE, '') === '' ? at + 2 : at + 1));
}

function nameOf(lines: string[]): string {
  return lines.map((line) => line.replace(ROLE, '')).join('\n').replace(/-\n/g, '-').replace(/\s+/g, ' ').trim().replace(/[,;]$/, '');
}

/**
 * The day that an errata sheet gives its opinion, a day that is called the day of decision, or else the only one that has a
 * line to itself.
 */
function findDate(above: string[], below: string[]): DayRange | undefined {
  const lines = [...above, ...below];
  const amended = AMENDED.exec(lines.join(' '));
  if (amended) return parseDays(amended[1]);
  for (const form of [DECIDED, LONE_DAY]) {
    const isOwnLine = (index: number): boolean =>
      !/(?:\b(?:on|of|dated|argued|submitted|heard|until|by)|\p{Ll}{2},):?$/iu.test(lines[index - 1] ?? '');
    const days = new Set(lines.flatMap((line, index) => (form === DECIDED || isOwnLine(index) ? (form.exec(line)?.[1] ?? []) : [])));
    if (days.size > 0) return days.size === 1 ? parseDays([...days][0]) : undefined;
  }
  return undefined;
}
