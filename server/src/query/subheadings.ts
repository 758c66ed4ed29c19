/** MeSH's subheadings, by the two letters that stand for them. Retired ones stay, since old records and strategies hold them. */
const NAMES = `aa analogs & derivatives|ab abnormalities|ad administration & dosage|ae adverse effects|ag agonists|ah anatomy & histology
ai antagonists & inhibitors|an analysis|bi biosynthesis|bl blood|bs blood supply|cf cerebrospinal fluid|ch chemistry|ci chemically induced
cl classification|cn congenital|co complications|cs chemical synthesis|ct contraindications|cy cytology|de drug effects|df deficiency
dg diagnostic imaging|dh diet therapy|di diagnosis|dt drug therapy|du diagnostic use|ec economics|ed education|eh ethnology|em embryology
en enzymology|ep epidemiology|es ethics|et etiology|gd growth & development|ge genetics|hi history|im immunology|in injuries
ip isolation & purification|ir innervation|is instrumentation|lj legislation & jurisprudence|ma manpower|me metabolism|mi microbiology
mo mortality|mt methods|nu nursing|og organization & administration|pa pathology|pc prevention & control|pd pharmacology|ph physiology
pk pharmacokinetics|po poisoning|pp physiopathology|ps parasitology|px psychology|py pathogenicity|ra radiography|re radiation effects
rh rehabilitation|ri radionuclide imaging|rt radiotherapy|sc secondary|sd supply & distribution|se secretion|sn statistics & numerical data
st standards|su surgery|td trends|th therapy|tm transmission|to toxicity|tr transplantation|tu therapeutic use|ul ultrastructure|ur urine
us ultrasonography|ut utilization|ve veterinary|vi virology`;

export interface Subheading {
  code: string;
  name: string;
}

export const SUBHEADINGS: readonly Subheading[] = NAMES.split(/[|\n]/).map((entry) => ({ code: entry.slice(0, 2), name: entry.slice(3) }));

const keyOf = (written: string): string => written.toLowerCase().replace(/\band\b|[^a-z]/g, '');
const BY_KEY = new Map(
  SUBHEADINGS.flatMap((subheading) => [[subheading.code, subheading] as const, [keyOf(subheading.name), subheading] as const]),
);

/** By its code or its name, in any letter case, with `and` or `&`. */
export function knownSubheading(written: string): Subheading | undefined {
  return BY_KEY.get(keyOf(written));
}

/** NLM's families of subheadings, each with all that lies below it. */
const FAMILIES: Record<string, string> = {
  ae: 'po to', ah: 'ab bs cy em ir pa ul', an: 'bl cf ip ur', ch: 'aa ag ai cs', co: 'sc', cy: 'ul', dg: 'ra ri us',
  di: 'dg pa ra ri us', em: 'ab', ep: 'eh mo',
  et: 'ci cn co em ge im mi ps sc tm vi', me: 'bi bl cf df en pk ur', mi: 'vi', og: 'ec lj ma sd st td ut',
  pd: 'ad ae ag ai ct du pk po to',
  ph: 'bi bl cf df en gd ge im me pk pp se ur', sn: 'eh ep mo sd ut', su: 'tr', th: 'dh dt nu pc rh rt su tr', tu: 'ad ae ct po',
};

export function narrowerSubheadings(code: string): string[] {
  return Object.hasOwn(FAMILIES, code) ? FAMILIES[code].split(' ') : [];
}

/** Emtree's own, by Ovid's codes. A few codes mean something else in MeSH, as they do in Ovid's two databases. */
const EMTREE_NAMES = `ad drug administration|ae adverse drug reaction|am adverse device effect|an drug analysis
cb drug combination|cm drug comparison|cn congenital disorder|co complication|cr drug concentration|ct clinical trial
dc device comparison|dm disease management|do drug dose|dr drug resistance|dv drug development|ec endogenous compound
ih inhalational drug administration|im intramuscular drug administration|it drug interaction
iv intravenous drug administration|na intranasal drug administration|pc prevention|pe pharmacoeconomics
po oral drug administration|pr pharmaceutics|sc subcutaneous drug administration|si side effect|to drug toxicity
tp topical drug administration`;
const EMTREE_CODES = new Map(EMTREE_NAMES.split(/[|\n]/).map((entry) => [keyOf(entry.slice(3)), entry.slice(0, 2)]));

/** The code of a MeSH or Emtree subheading, by its name or code. Embase.com writes `dm_dt` for a disease's and `dd_ae` for a drug's. */
export function subheadingCode(written: string): string | undefined {
  const key = keyOf(written.replace(/^d[dmv]_/i, ''));
  return key.length === 2 ? key : (BY_KEY.get(key)?.code ?? EMTREE_CODES.get(key));
}
