/** What a load file's columns mean. Every vendor names them differently. */

/** Names in lower case without separators. Where one value is needed, the earliest that a row has is taken. */
const NAMES = {
  id: 'begbates batesbeg batesbegin beginbates startbates batesstart begbatesnumber beginbatesnumber prodbeg prodbegbates prodbegin begprod prodbegdoc productionbeginbates productionbegin firstbates bates batesnumber batesno begdoc begdocno begindoc begno begnum begcontrol controlnumber controlno docid documentid id',
  firstOfFamily: 'begattach beginattach attachbeg attachbegin begatt begattachment beginattachment batesbegattach begbatesattach batesbeginattach prodbegattach productionbeginattachment startattach begfamily beginfamily familybeg begfam attachrange attachmentrange familyrange',
  parent: 'parentid parentbates parentbegbates parentdocid parentdocumentid parentcontrolnumber parentbatesnumber parent',
  group: 'familyid groupid groupidentifier familygroup familyidentifier',
  title: 'subject emailsubject subjectline title doctitle documenttitle',
  fileName: 'filename originalfilename nativefilename docname',
  date: 'datesent sentdate emaildatesent emailsentdate datetimesent sentdatetime sent date docdate documentdate masterdate sortdate datereceived receiveddate datercvd datelastmodified datelastmod datemodified lastmodifieddate lastmodified modifieddate moddate datecreated createddate createdate creationdate',
  from: 'from emailfrom sender',
  to: 'to emailto recipient recipients',
  cc: 'cc emailcc',
  bcc: 'bcc emailbcc',
  custodian: 'custodian custodians custodianname allcustodians allcustodian othercustodians duplicatecustodians dupcustodians dupecustodians',
  author: 'author docauthor documentauthor',
  type: 'doctype documenttype recordtype filetype',
  importance: 'priority importance',
  text: 'text extractedtext fulltext ocrtext ocr doctext documenttext body emailbody',
  textFile: 'textpath textlink textfile textfilepath textfilelink textlocation textprecedence txtpath extractedtextpath extractedtextlink extractedtextfile extractedtextfilepath fulltextpath ocrpath ocrlink ocrtextpath',
  anyPath: 'filepath path link',
  nativeFile: 'nativepath nativelink nativefile nativefilepath nativefilelink nativelocation native doclink itempath',
};

export type Role = keyof typeof NAMES;

const ROLES = new Map(Object.entries(NAMES).flatMap(([role, names]) =>
  names.split(' ').map((name, rank) => [name, { role: role as Role, rank }] as const)));

/** The fields of a role's columns. Any other column is a field by its own name. */
const FIELDS: Partial<Record<Role, string[]>> = {
  title: ['title'],
  from: ['from'],
  to: ['to'],
  cc: ['to', 'cc'],
  bcc: ['to', 'bcc'],
  custodian: ['custodian'],
  author: ['author'],
  type: ['type'],
  // The field `priority` is a patent's date.
  importance: ['importance'],
  text: ['text'],
  // As words, these paths would make every row a hit for "text" and "native".
  textFile: ['path'],
  nativeFile: ['path'],
};

const LISTS = new Set<Role | undefined>(['to', 'cc', 'bcc', 'custodian']);
/** Remembered until the whole file is read. */
const KEPT = new Set<Role>(['id', 'firstOfFamily', 'parent', 'group', 'textFile', 'nativeFile']);
const TEXT_FILE_PATH = /^(?:[^\n]{0,400}[\\/][^\n\\/]{1,200}|\S{1,200})\.txt$/i;
const NATIVE_FILE_PATH = /(?:^|[\\/])natives?[\\/]/i;

interface Column {
  name: string;
  role?: Role;
  rank: number;
  /** From `bquery.json`. */
  chosenField?: string;
}

/** A row, sorted out. */
export interface Cells {
  /** By field, or by the column's own name. */
  record: Record<string, string[]>;
  /** The values that are not blank, best first. */
  of(role: Role): string[];
}

export class Columns {
  private readonly ranked: (Column & { index: number })[];

  constructor(
    readonly names: string[],
    chosenFields: Readonly<Record<string, string>>,
  ) {
    const chosen = new Map(Object.entries(chosenFields).map(([name, field]) => [simplify(name), field]));
    this.ranked = names.map((name, index) => ({ ...columnOf(name, chosen.get(simplify(name))), index })).sort((a, b) => a.rank - b.rank);
  }

  has(role: Role): boolean {
    return this.ranked.some((column) => column.role === role);
  }

  sort(cells: string[]): Cells {
    const record: Cells['record'] = Object.create(null);
    const byRole: Partial<Record<Role, string[]>> = {};
    for (const { index, name, role: usualRole, chosenField } of this.ranked) {
      const cell = cells[index];
      if (!cell || (usualRole === 'date' && /^[0/\- :]+$/.test(cell))) continue;
      const role = roleOfCell(usualRole, cell);
      if (role) (byRole[role] ??= []).push(KEPT.has(role) ? detached(cell) : cell);
      const values = LISTS.has(role) ? cell.split(';').map((value) => value.trim()) : [cell];
      for (const field of (role && FIELDS[role]) ?? [chosenField ?? name]) (record[field] ??= []).push(...values);
    }
    if (cells.length > this.names.length) (record.text ??= []).push(...cells.slice(this.names.length));
    return { record, of: (role) => byRole[role] ?? [] };
  }
}

/** Some programs write the text file's path in the column for the text, and the native's in one that others use for the original's. */
function roleOfCell(role: Role | undefined, cell: string): Role | undefined {
  if (role === 'text' && TEXT_FILE_PATH.test(cell)) return 'textFile';
  return role === 'anyPath' && NATIVE_FILE_PATH.test(cell) ? 'nativeFile' : role;
}

function columnOf(name: string, chosenField: string | undefined): Column {
  const simple = simplify(chosenField ?? name);
  const known = ROLES.get(simple) ?? ROLES.get(simple.replace(/^.*?(text|ocr|native).*(?:path|link|location).*$/, '$1path'));
  return { name, chosenField, role: known?.role, rank: chosenField ? -1 : (known?.rank ?? 0) };
}

/** A slice of a string would keep all the text around it in memory. */
function detached(slice: string): string {
  return Buffer.from(slice).toString();
}

function simplify(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
