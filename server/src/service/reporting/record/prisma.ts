/** The 16 items of PRISMA-S (Rethlefsen and others, 2021), what the record has on each, and how to supply the rest. */
import { cellText } from '../../../protocol/paper';
import type { MissingItem } from '../../../protocol/reporting';
import { describeLines } from '../../../protocol/translation-changes';
import { counted, dayOf } from '../circumstances';
import type { PrismaItem, Search, SearchRecord } from './model';

export type Known = Omit<SearchRecord, 'prisma' | 'missing' | 'notes'>;

/** What the record can tell by itself. `lacking` is the search that a directive would complete. */
interface Evidence {
  text?: string;
  isEnough: boolean;
  lacking?: Search;
}

interface Item {
  name: string;
  /** The labels of the notes that answer it, besides its name. The first is the one to offer. */
  labels: string[];
  asks: string;
  /** What supplies it, where that is no note. */
  directive?: string;
  evidence?(record: Known, outside: Search[]): Evidence;
}

export const sourceOf = ({ databases, platform }: Search): string =>
  databases.join(', ') + (platform && !databases.join().toLowerCase().includes(platform.toLowerCase()) ? ` (${platform})` : '');

const namesPlatform = ({ databases, platform }: Search): boolean =>
  platform !== undefined || databases.every((name) => /\(.+\)|\b(?:via|on|ovid|pubmed|ebsco)/i.test(name));

function forEach(outside: Search[], valueOf: (search: Search) => string | undefined): Evidence {
  const lacking = outside.find((search) => !valueOf(search));
  return {
    text: `${outside.map((search) => `${sourceOf(search)}: ${valueOf(search) || 'not given'}`).join('; ')}.`,
    isEnough: !lacking,
    lacking,
  };
}

const ITEMS: Item[] = [
  {
    name: 'Database name',
    labels: ['Databases'],
    directive: '@database ',
    asks: 'Each database and its platform, as in MEDLINE (Ovid).',
    evidence: (_, outside) => ({
      text: outside.length > 0 ? `${outside.map(sourceOf).join('; ')}.` : undefined,
      isEnough: outside.length > 0 && outside.every(namesPlatform),
    }),
  },
  {
    name: 'Multi-database searching',
    labels: ['Multi-database'],
    asks: 'Any databases that were searched at once on one platform.',
    evidence(_, outside) {
      const joint = outside.filter(({ databases }) => databases.length > 1);
      if (outside.length === 0) return { isEnough: false };
      return {
        text: joint.length > 0 ? `Searched at once: ${joint.map(sourceOf).join('; ')}.` : 'Each search names one database.',
        isEnough: true,
      };
    },
  },
  { name: 'Study registries', labels: ['Registries'], asks: 'The registries of studies that were searched, or "none".' },
  {
    name: 'Online resources and browsing',
    labels: ['Browsing', 'Online resources'],
    asks: 'Web sites, journals or proceedings that were searched or browsed, and how.',
  },
  {
    name: 'Citation searching',
    labels: ['Citation searching', 'Citations'],
    asks: 'Whether references or citing works were followed, and how.',
  },
  { name: 'Contacts', labels: ['Contacts'], asks: 'Whether authors or others were asked for more studies.' },
  { name: 'Other methods', labels: ['Other methods'], asks: 'Any other source or way of searching.' },
  {
    name: 'Full search strategies',
    labels: ['Strategies'],
    asks: 'Every line as it was run. Mend the lines that have an error, or say why they stand.',
    evidence: ({ searches }) => ({
      text: 'Given line by line in this record.',
      isEnough: searches.every(({ lines }) => lines.every(({ error }) => !error)),
    }),
  },
  {
    name: 'Limits and restrictions',
    labels: ['Limits'],
    asks: 'The reason for each limit, or that none was used.',
    evidence: ({ limits }) => ({
      text:
        limits.length > 0
          ? `Restricted by ${limits.map(({ by, lines }) => `${by} (${describeLines(lines)})`).join('; ')}.`
          : undefined,
      isEnough: false,
    }),
  },
  { name: 'Search filters', labels: ['Filters'], asks: 'The source of any published filter, and whether it was changed.' },
  { name: 'Prior work', labels: ['Prior work'], asks: 'Any earlier review whose search was used or adapted.' },
  {
    name: 'Updates',
    labels: ['Updates'],
    asks: 'How the search was kept up to date, or that it was not.',
    evidence({ runs }) {
      const days = [...new Set(runs.map(({ date }) => dayOf(date)))];
      return {
        text: days.length > 1 ? `Run again on the local documents on ${days.slice(1).join(', ')}.` : undefined,
        isEnough: days.length > 1,
      };
    },
  },
  {
    name: 'Dates of searches',
    labels: ['Dates'],
    directive: '@searched ',
    asks: 'The day on which each database was last searched.',
    evidence({ searches, runs }, outside) {
      if (outside.length > 0) return forEach(outside, ({ searched }) => searched.join(', '));
      const text =
        searches[0].searched.join(', ') ||
        (runs.length > 0 ? `Last recorded run on the local documents: ${dayOf(runs.at(-1)!.date)}` : '');
      return { text: text && `${text}.`, isEnough: text !== '' };
    },
  },
  { name: 'Peer review', labels: ['Peer review'], asks: 'Who checked the search and how, or that nobody did.' },
  {
    name: 'Total records',
    labels: ['Total records'],
    directive: '@hits ',
    asks: "The number of records that each database gave, below that search's last line.",
    evidence: ({ result: { count } }, outside) =>
      outside.length > 0
        ? forEach(outside, ({ databaseTotal }) => (databaseTotal === null ? undefined : cellText(databaseTotal)))
        : { text: count === null ? undefined : `${counted(count, 'record')} in the local documents.`, isEnough: count !== null },
  },
  {
    name: 'Deduplication',
    labels: ['Deduplication', 'Duplicates'],
    asks: 'How duplicates were removed, and with what program. Review Duplicates, or "bquery duplicates --remove", does both.',
    evidence: ({ flow }) =>
      flow?.duplicatesRemoved === undefined
        ? { isEnough: false }
        : {
            text:
              `${counted(flow.duplicatesRemoved, 'duplicate')} removed with Boolean Query, which compares identifiers, ` +
              "titles, first authors, years, pages and text, and applies the searcher's own decisions.",
            isEnough: true,
          },
  },
];

/** `notes` are what follows each `@note`; those that answer no item are given back. `rowFor` says where a directive belongs. */
export function checklist(
  record: Known,
  notes: string[],
  rowFor: (directive: string, search?: Search) => number,
): Pick<SearchRecord, 'prisma' | 'missing' | 'notes'> {
  const outside = record.searches.filter(({ databases }) => databases.length > 0);
  const others = new Set(notes);
  const [prisma, missing]: [PrismaItem[], MissingItem[]] = [[], []];
  for (const [index, { name, labels, asks, directive, evidence }] of ITEMS.entries()) {
    const label = new RegExp(`^(?:${[name, ...labels, `PRISMA-S ${index + 1}`].join('|')}) *: *`, 'i');
    const answers = [...others]
      .filter((note) => label.test(note) && others.delete(note))
      .map((note) => note.replace(label, '').replace(/^\p{Ll}(?=\p{Ll}*(?![\p{L}\d]))/u, (first) => first.toUpperCase()))
      .filter(Boolean);
    const { text, isEnough, lacking }: Evidence = evidence?.(record, outside) ?? { isEnough: false };
    const isReported = isEnough || answers.length > 0;
    prisma.push({ item: index + 1, name, isReported, text: [text, ...answers].filter(Boolean).join(' ') });
    if (isReported) continue;
    // A directive in this file cannot complete an imported search, or a database that is named already.
    const fits =
      directive !== undefined &&
      !lacking?.isImported &&
      (lacking !== undefined || (outside.length === 0 && directive !== '@hits '));
    const start = fits ? directive : `@note ${labels[0]}: `;
    missing.push({ item: index + 1, name, asks, directive: start, row: rowFor(start, lacking) });
  }
  return { prisma, missing, notes: [...others] };
}
