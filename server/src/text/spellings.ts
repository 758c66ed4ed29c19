/** British and American spellings. Each rule names its roots, since a bare pattern would turn four into for and filled into filed. */

/** What comes before, the British letters, the American ones, and what follows. The first and last are patterns. */
type Rule = [before: string, british: string, american: string, after?: string];

const any = (roots: string): string => `(?:${roots.replaceAll(' ', '|')})`;
const VERB_END = '(?:e|es|ed|ing|er|ers|able|ability|ation|ations|ational|ationally|ement|ements|ance|ant)$';
/** The roots that take -ise or -ize end like these. Advise, exercise, surprise and capsize have one spelling. */
const IZE_ROOT = `(?:[a-z]{2}${any('[aeiouy][lnrt] [bhlt]il ll rn gn [cnmpr]t [ae]tr [ai]c [aeioy]m rm [aeioy]d rd g th ch ph [ae]s [oy]p iv b')}|^ion)`
  + `(?<!${any('advert expert treat prem prom dem surm parad franch exc inc prec conc circumc pract den cer mort chem')})`;

const RULES: Rule[] = [
  [any('arb ard arm behavi cand clam col demean endeav fav ferv flav glam harb hon hum lab misdemean neighb od parl ranc rig rum sav savi '
    + 'splend succ tum val vap vig'), 'our', 'or',
  '(?:s|ed|ing|ings|al|ally|able|ably|ful|fully|less|ite|ites|itism|ation|hood|hoods|er|ers|ism|ist|ists|ly|y|ies|igen\\w*|ant|ants)?$'],
  [IZE_ROOT, 'is', 'iz', VERB_END],
  ['[a-z]{2}l', 'ys', 'yz', '(?:e|es|ed|ing|er|ers|able)$'],
  [any(
    'cent fib lit calib theat somb spect lust meag sab sepulch goit tit nit och manoeuv maneuv ^met (?:kilo|centi|milli|micro|nano)met',
  ), 're', 'er', 's?$'],
  [any('cent fib manoeuv maneuv'), 'red', 'ered', '$'],
  [any('cent manoeuv maneuv'), 'ring', 'ering', '$'],
  ['fib', 're', 'er', '(?:optic|glass|board|scop)'],
  [any('defen offen preten licen'), 'c', 's', '(?:e|es|eless)$'],
  ['practi', 's', 'c', '(?:e|es|ed|ing)$'],
  [any('anal catal dial homol monol epil prol'), 'ogue', 'og', 's?$'],
  [any('cancel channel counsel dial duel equal fuel funnel initial jewel label level libel marshal marvel model panel pedal quarrel rival '
    + 'shovel signal spiral swivel total travel tunnel ravel bevel barrel parcel pencil stencil imperil'),
  'l', '', '(?:ed|ing|er|ers|or|ors|ous)$'],
  [any('enrol fulfil instil distil enthral ^appal'), '', 'l', '(?:s|ment|ments)?$'],
  [any('instal'), '', 'l', 'ments?$'],
  [any('skil wil'), '', 'l', 'ful'],
  [any('judg acknowledg abridg lodg'), 'e', '', 'ment'],
  ['^(?:anti)?ag', 'e', '', 'ing$'],
  [any('^lik ^siz ^sal ^liv'), 'e', '', 'able$'],
  [`[a-z]{2}(?<!${any('acad pol ^epid ^end pand syst epist boh phon tot morph ^ch alch')})`, 'ae', 'e', 'mi(?:a|as|c|cs)$'],
  ['(?<![ctp]|bo)h', 'ae', 'e', 'm(?:o|at|ang|agg|arth|e$|$)'],
  ['(?<!centi|im|ex|bi|milli|quadru)p', 'ae', 'e', 'd(?:iatr|o(?:phil|dont)|ic|ia$|ist)'],
  [any('^ an par dys hyper hypo kin syn'), 'ae', 'e', 'sthe[st]'],
  ['^', 'ae', 'e', '(?:tiolog|tiopath|ons?$)'],
  ['gyn', 'ae', 'e', 'c'],
  ['^f', 'ae', 'e', 'c(?:es|al)'],
  ['def', 'ae', 'e', 'cat'],
  ['c', 'ae', 'e', '(?:sar[ei]an|sium|c(?:um|al))'],
  [any('arch pal'), 'ae', 'e', 'o(?:log|lith|nto|zo)'],
  ['medi', 'ae', 'e', 'val'],
  ['^n', 'ae', 'e', 'v(?:us|i|oid)$'],
  ['leuk', 'ae', 'e', 'mog'],
  ['(?:^|trans|para|peri|intra|naso|anti|di|lymph|myx|papill)', 'oe', 'e', '(?:sophag|stro(?:gen|ne|us)|stradiol|striol|strus|dema)'],
  [any('gastro tracheo angio'), 'o', '', 'e(?:sophag|dema)'],
  [any('rrh pn'), 'oe', 'e', '(?:a|as|al|ic)$'],
  ['^f', 'oe', 'e', 't(?:us|al|o[a-z]{3})'],
  ['^c', 'oe', 'e', 'liac'],
  ['hom', 'oe', 'e', 'o(?:path|sta)'],
  ['am', 'oe', 'e', 'b(?:a|ic|ias)'],
  ['man', 'oeu', 'eu', 'v'],
  ['sul', 'ph', 'f', '[aiouh]'],
  ['leu', 'c', 'k', 'o(?:cyt|p[el]|dys|enceph|tri)'],
  ['^s', 'c', 'k', 'eptic'],
  ['(?:program|^(?:kilo|milli|micro)?gram)', 'me', '', 's?$'],
  ['^(?:re)?m', 'ou', 'o', 'l(?:d|t(?:s|ed|ing)?$)'],
  ['sm', 'ou', 'o', 'lder'],
  ['alumin', 'i', '', 'um'],
  ['special', 'i', '', 't(?:y|ies)$'],
  ['^gr', 'e', 'a', 'y(?:s|ed|ing|ish|scale)?$'],
  ['^pl', 'ough', 'ow', '(?:s|ed|ing)?$'],
  ['^', 'aero', 'air', '(?:plane|foil)'],
  ['^jewel', 'lery', 'ry', '$'],
  ['^p', 'y', 'a', 'jama'],
  ['^m', 'ou', 'u', 'stache'],
  ['^art', 'e', 'i', 'fact'],
  ['^t', 'y', 'i', 'res?$'],
];

const MOST_SPELLINGS = 16;
/** One of these makes a word of most roots. */
const ENDINGS = ['', 'e', 'a', 'ic', 'tic', 'ion', 'on', 'ng', 'y'];

let swaps: [found: RegExp, letters: string][] | undefined;

/** The other spellings of a folded word. Some may be no real word, which costs nothing where no document holds them. */
export function spellingsOf(word: string): string[] {
  if (!/^[a-z]{3,40}$/.test(word)) return [];
  swaps ??= RULES.flatMap(([before, british, american, after = '']): NonNullable<typeof swaps> => [
    [new RegExp(`(?<=${before})${british}(?=${after})`), american],
    [new RegExp(`(?<=${before})${american === 'e' ? '(?<![ao])e' : american}(?=${after})`), british],
  ]);
  const spellings = new Set([word]);
  for (const [found, letters] of swaps) {
    if (!found.test(word)) continue;
    for (const spelling of [...spellings]) if (spellings.size < MOST_SPELLINGS) spellings.add(spelling.replace(found, letters));
  }
  return [...spellings].slice(1);
}

/** The same for the letters before a wildcard: `randomis` for `randomiz`. Those that the root itself finds are left out. */
export function spellingsOfRoot(root: string): string[] {
  const roots = ENDINGS.flatMap((ending) =>
    spellingsOf(root + ending).filter((word) => word.endsWith(ending)).map((word) => word.slice(0, word.length - ending.length)));
  return [...new Set(roots)].filter((other) => !other.startsWith(root));
}
