import { typeKey } from './labels';

const TRIALS = {
  'randomized controlled trial': ['equivalence trial', 'pragmatic clinical trial'],
  'controlled clinical trial': ['randomized controlled trial'],
  'clinical trial': [
    'adaptive clinical trial',
    'controlled clinical trial',
    ...['i', 'ii', 'iii', 'iv'].map((phase) => `clinical trial phase ${phase}`),
  ],
  'clinical trial veterinary': ['randomized controlled trial veterinary'],
  'clinical study': [
    'clinical trial', 'clinical trial protocol', 'clinical trial veterinary', 'observational study',
    'observational study veterinary',
  ],
};

/** The branches of NLM's tree of publication types that strategies search, so that they need no MeSH file. */
const BELOW = new Map(Object.entries({
  ...TRIALS,
  review: ['consensus development conference', 'scoping review', 'systematic review'],
  'consensus development conference': ['consensus development conference nih'],
  guideline: ['practice guideline'],
  'meta analysis': ['network meta analysis'],
  'historical article': ['autobiography', 'biography', 'classical article', 'festschrift'],
}));

const OTHERS = `address|bibliography|case reports|clinical conference|comment|comparative study|congress
corrected and republished article|dataset|duplicate publication|editorial|english abstract|evaluation study
expression of concern|interview|introductory journal article|journal article|lecture|legal case|letter|multicenter study
news|newspaper article|patient education handout|personal narrative|portrait|preprint|published erratum
retracted publication|retraction of publication|technical report|twin study|validation study|video audio media|webcast`;
const SUPPORTERS = [
  'non u s govt', 'u s govt p h s', 'u s govt non p h s', 'n i h extramural', 'n i h intramural',
  'american recovery and reinvestment act',
];
const NAMES = [...[...BELOW].flat(2), ...OTHERS.split(/[|\n]/), ...SUPPORTERS.map((supporter) => `research support ${supporter}`)];
const NLM_TYPES = new Set(NAMES.map(typeKey));
const LONGEST_TYPE = 80;

/** As the index has them: `U.S.` is one word, and `Gov't` is found by its parts too. */
export const TYPE_WORDS: readonly string[] = [...new Set([...NAMES.join(' ').split(' '), 'us', 'phs', 'nih', 'gov', 't'])];

export function isNlmType(text: string): boolean {
  return text.length <= LONGEST_TYPE && NLM_TYPES.has(typeKey(text));
}

/** Some exports list types with commas, though a type may hold one too: `Clinical Trial, Phase II, Journal Article`. */
export function typesInList(text: string): string[] {
  const parts = text.split(', ');
  const types: string[] = [];
  while (parts.length > 0) types.push(parts.splice(0, [3, 2].find((count) => isNlmType(parts.slice(0, count).join(', '))) ?? 1).join(', '));
  return types;
}

/** The type's key, and those of all types below it. */
export function typesFrom(type: string): string[] {
  return [typeKey(type), ...(BELOW.get(typeKey(type)) ?? []).flatMap(typesFrom)];
}

/** Whether it tells a study's design. MEDLINE records that as a type, and most other databases do not. */
export function isStudyType(type: string): boolean {
  return /\b(?:trial|study|meta analysis|case report|guideline|(?:systematic|scoping) review)\b/.test(typeKey(type));
}
