const GROUPS = {
  articles: 'a an the this that these those some any each every either neither both all such other others another same own',
  pronouns: 'i me my we us our you your he him his she her it its itself they them their themselves there here anyone anything someone something',
  questions: 'what which who whom whose when where why how whether',
  auxiliaries: 'am is are was were be been being do does did doing done have has had having can could may might must shall should will would',
  prepositions: 'about above across after against along among around as at before below between by during for from in into of off on onto out over per '
    + 'through to toward towards under until up upon versus via vs with within without',
  conjunctions: 'and or nor but if because although though while so than then thus also however etc eg ie',
  adverbs: 'no not only very too just more most much many yet ever please',
  moreAdverbs: 'again almost already always anyway anywhere else elsewhere enough especially even furthermore hence hereby herein indeed instead less least '
    + 'mainly maybe meanwhile moreover mostly namely nevertheless never now often once otherwise perhaps quite rather really several somehow sometimes '
    + 'somewhat somewhere still thereafter thereby therefore therein thereof together unless whatever whenever whereas whereby wherein wherever whichever whoever',
  morePronouns: 'mine myself ours ourselves yours yourself himself hers herself theirs anybody everybody everyone everything nobody none nothing somebody few various',
  morePrepositions: 'amongst behind beside besides beyond concerning despite down except regarding since throughout',
  verbs: 'become becomes became get gets got seem seems seemed cannot ought',
  contractions: 'cant dont doesnt didnt isnt arent wasnt werent wont couldnt shouldnt wouldnt hasnt havent im ive youre theyre',
};

/** Folded words that say nothing of a question's subject. The index holds them like any other. */
export const STOP_WORDS: ReadonlySet<string> = new Set(Object.values(GROUPS).flatMap((words) => words.split(' ')));

const REQUEST_WORDS = new Set(
  `find show list tell give want need looking like know known describe discuss explain mention mentioning related relating
   relevant interested information articles papers documents available possible used exist excluding`.split(/\s+/),
);

/** Whether a folded word is more often part of the asking than of what is asked. */
export function isRequestWord(word: string): boolean {
  return REQUEST_WORDS.has(word);
}
