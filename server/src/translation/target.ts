/** What a translation's target can say. A database's abilities come from its table. */
import type { Capitals, Cluster, Term } from '../query/model';
import type { Connector, DialectTable, FieldTag } from '../syntax/databases/table';
import { DEFAULT_SETTINGS, type Settings } from '../syntax/settings';

/** The other forms that a word without wildcards finds. */
export type Forms = Pick<Term, 'plurals' | 'stemming' | 'singulars' | 'spellings'>;

/** One way to write a term. */
export interface Style {
  marks: 'none' | 'quotes' | 'braces' | 'stemSign';
  forms: Forms;
  holdsPhrases: boolean;
  holdsWildcards: boolean;
}

export type Ability =
  | 'xor' | 'not' | 'someOf' | 'prefer' | 'weight' | 'fuzzy' | 'atLeast' | 'ranges' | 'integerRanges' | 'everything'
  /** A `#` takes the other forms from one word. */
  | 'exactWords'
  /** Fields, whole values and counts may stand anywhere, even beside a proximity connector. */
  | 'nesting';

export interface Target {
  table: DialectTable;
  /** The first that fits is written. */
  styles: readonly Style[];
  abilities: ReadonlySet<Ability>;
  capitals: readonly Capitals[];
  /** How it counts in `"a b"~3`, if it has that form. */
  clusters?: Cluster['counting'];
}

export const NO_FORMS: Forms = { plurals: false, stemming: false };

export function connectorOf({ connectors }: DialectTable, kind: Connector['kind']): string | undefined {
  return connectors.find((connector) => connector.kind === kind)?.spellings[0];
}

export function writableTags(table: DialectTable, holds: FieldTag['holds']): FieldTag[] {
  return table.fields.filter((tag) => tag.holds === holds && !tag.readOnly && tag.fields.length > 0);
}

/** `settings` are those of the place where the text will stand. */
export function databaseTarget(table: DialectTable, settings: Pick<Settings, 'plurals' | 'stemming'> = DEFAULT_SETTINGS): Target {
  const { terms, forms = [], functions = [] } = table;
  const [isLucene, isDtSearch] = [forms.includes('luceneSigns'), forms.includes('dtSearchSigns')];
  const [bare, quoted] = [terms.bare, terms.quoted].map((own): Forms => ({
    ...own, plurals: own.plurals && settings.plurals, singulars: settings.plurals ? own.singulars : undefined,
    stemming: own.stemming || settings.stemming,
  }));
  const styles: (Style | false)[] = [
    // Quotes show a phrase best, so a bare phrase is kept for what they cannot hold.
    { marks: 'none', forms: bare, holdsPhrases: false, holdsWildcards: true },
    { marks: 'quotes', forms: quoted, holdsPhrases: true, holdsWildcards: terms.wildcardsInQuotes },
    table.space === 'phrase' && { marks: 'none', forms: bare, holdsPhrases: true, holdsWildcards: true },
    forms.includes('exactBraces') && { marks: 'braces', forms: NO_FORMS, holdsPhrases: true, holdsWildcards: false },
    isDtSearch && { marks: 'stemSign', forms: { plurals: false, stemming: true }, holdsPhrases: true, holdsWildcards: true },
  ];
  const abilities: Partial<Record<Ability, unknown>> = {
    xor: connectorOf(table, 'xor'),
    not: connectorOf(table, 'not') && !isLucene,
    prefer: isLucene || connectorOf(table, 'optional'),
    weight: isLucene,
    fuzzy: isLucene,
    atLeast: forms.includes('ovidCommands') || functions.some(({ kind }) => kind === 'atLeast'),
    ranges: isLucene,
    integerRanges: isDtSearch,
    everything: table.everything,
    exactWords: forms.includes('exactSign'),
  };
  return {
    // Outside an address, Web of Science's SAME is its AND.
    table: table.tagsCarryOn ? { ...table, connectors: table.connectors.filter(({ proximity }) => proximity?.unit !== 'value') } : table,
    styles: styles.filter((style) => style !== false),
    abilities: new Set((Object.keys(abilities) as Ability[]).filter((ability) => abilities[ability])),
    capitals: functions.flatMap((spelling) => (spelling.kind === 'capitals' ? [spelling.capitals] : [])),
    clusters: isLucene ? 'moves' : forms.includes('taggedProximity') ? 'between' : undefined,
  };
}
