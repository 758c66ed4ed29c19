/** Words whose period need not end a sentence, in lower case. */

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** Something always follows these. */
const LEADING = words('v vs cf viz e.g i.e');
/** A name always follows these, where they have a capital. */
const TITLES = words('mr mrs ms messrs mme mmes mlle dr drs prof hon sgt lt capt cpl pvt det');

/** No ordinary word is spelled like these, so they count in any letter case. */
const ABBREVIATIONS = words(`
  al approx appx assn assoc atty ave bros ca cert ch chs cir cl co cols corp ct ctr dept dist div ed eds eq eqs eqns esp esq
  est etc ex excl exh ext fig figs fn ft govt hr hrs inc incl intl jr lb lbs ltd mfg misc mo mos natl nn nos op oz para paras pg pp
  pt pts ref refs reg regs rel resp rev sec secs seq sp spp sq sr ssp st stat subd subdiv subsec subsp supp suppl univ vol vols wk wt yr yrs
  jan feb apr jun jul aug sep sept oct nov dec cong sess dkt doc tr br cmt pl def mem mot aff tit nom illus mr mrs dr cv`);

/** These are ordinary words too, or could be, so they count only with a capital. */
const CAPITALISED = words(`
  no art arts mar tab col app sup fed civ crim evid proc prac ann gen pub rep sen gov pres adm admin am amend comp const
  ala ariz ark cal calif colo conn del fla ga haw ill ind kan ky la md me mass mich minn miss mont neb nev okla or ore pa
  penn tenn tex va vt wash wis wisc wyo acad adver agric auth auto bankr bd bhd bldg blvd broad bull bus cas chem cmty
  cnty coll comm commc commn cons consol constr cont cr ctrs cty decl dep dev distrib econ educ elec emp eng engl enter
  enters ent envtl equip exch exec fam fid fin found grp guar hist hosp hous hwy indem indus info ins inst int intell inv
  invs jud jur lab labs liab litig ltr mach maint mech med merch metro mfr mfrs mgmt mkt mktg mortg mt mtg mun mut nat nw
  org pac pat pet pharm pharms phila pol prod prods prop props prot psych pty rd rec ref res resol ret ry sav sch sci serv
  servs so soc spec sta stats ste sec sect subcomm super supt sur sys tech techs tel telecomm telecomms transp treas twp
  util vet wm chas thos geo jos ass biol clin exp natl physiol res ther add am arb atl cent cum dig disc eur inf leg legis
  nav opp ord par prelim procs profl rptr sched stip summ compl defs pls exs amer arg com prob se conf coop indep instr
  loc unif`);

export function neverEndsSentence(word: string): boolean {
  const lowerCase = word.toLowerCase();
  // In capitals they are acronyms: a patient has MS.
  if (word === word.toUpperCase()) return word === 'MRS';
  return LEADING.has(lowerCase) || (word !== lowerCase && TITLES.has(lowerCase));
}

export function isAbbreviation(word: string): boolean {
  const lowerCase = word.toLowerCase();
  return ABBREVIATIONS.has(lowerCase) || (word !== lowerCase && CAPITALISED.has(lowerCase));
}

/** The words in lower case that a period must be looked at twice after. */
export const LOWER_CASE_ABBREVIATIONS: readonly string[] = [...LEADING, ...ABBREVIATIONS];

/** With a capital, these start a sentence rather than carry on a name or a citation. */
export const SENTENCE_OPENERS = words(`
  a an the this that these those there here it its he his she her they their we our i you your my in on at as by for from
  to of with without under upon after before during since until while when where whether because although though if unless
  once and but or nor yet so thus hence therefore however moreover furthermore further accordingly consequently
  nevertheless nonetheless instead indeed also finally then now later meanwhile similarly likewise additionally rather
  still even only not neither both each all any some such many most several what who why how which is are was were do does
  did has have had can according given despite based among between see compare accord id ibid`);
