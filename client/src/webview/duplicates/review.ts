/** A review in progress. Its lists stay as they were found, so that a decided pair can be seen again and undone. */
import type { FromDuplicatesView, ToDuplicatesView, Totals } from '../../messages/duplicates';
import type { CopyFields, Decision, Duplicates, Group } from '../../../../server/src/protocol/duplicates';

/** More would not fit side by side. */
export const MOST_COLUMNS = 9;

export interface Item extends Group {
  /** What the user has decided in this review, the latest last. */
  decisions: Decision[];
  /** A decision from before this review. */
  earlier?: Decision;
}

export type List = 'possible' | 'groups' | 'apart';

export const idsOf = ({ documents }: Group): string[] => documents.map(({ id }) => id);

export class Review {
  notice = 'Finding duplicates…';
  problem?: string;
  totals?: Totals;
  caveats: string[] = [];
  lists: Record<List, Item[]> = { possible: [], groups: [], apart: [] };
  list: List = 'possible';
  /** Of the item in view; undefined until they have come. */
  fields?: CopyFields;
  private places: Record<List, number> = { possible: 0, groups: 0, apart: 0 };
  private history: { list: List; place: number }[] = [];
  /** What to do once the decision that was sent is on disk. */
  private onStored?: () => void;

  constructor(
    private readonly send: (message: FromDuplicatesView) => void,
    private readonly onChange: () => void,
  ) {}

  get place(): number {
    return this.places[this.list];
  }

  get item(): Item | undefined {
    return this.lists[this.list][this.place];
  }

  receive(message: ToDuplicatesView): void {
    if (message.type === 'notice') [this.notice, this.totals] = [message.message, undefined];
    else if (message.type === 'found') this.start(message.found);
    else if (message.type === 'fields') {
      if (JSON.stringify(message.ids) === JSON.stringify(this.shownIds())) this.fields = message.fields;
    } else {
      const { onStored } = this;
      [this.onStored, this.problem, this.totals] = [undefined, message.problem, message.totals ?? this.totals];
      if (message.totals) onStored?.();
    }
    this.onChange();
  }

  /** Past the last item is the summary. */
  goTo(list: List, place = this.places[list]): void {
    [this.list, this.places[list], this.fields] = [list, Math.max(0, Math.min(place, this.lists[list].length)), undefined];
    if (this.item) this.send({ type: 'fields', ids: this.shownIds() });
    this.onChange();
  }

  /** A key that is pressed before the documents are on screen decides nothing. */
  decide(decision: Decision, { stay = false } = {}): void {
    const { item, list, place } = this;
    if (!item || !this.fields) return;
    this.store(decision, () => {
      item.decisions.push(decision);
      this.history.push({ list, place });
      if (!stay && this.item === item) this.goTo(list, place + 1);
    });
  }

  /** Takes back the latest decision, and shows what it was about. */
  undo(): void {
    const last = this.history.at(-1);
    if (!last) return;
    const { decisions } = this.lists[last.list][last.place];
    const [undone, before] = [decisions.at(-1)!, decisions.at(-2)];
    // Merging and calling different replace each other, so what was replaced is decided again.
    const isReplacement = before !== undefined && last.list === 'possible';
    this.store(isReplacement ? before : { ...undone, undo: !undone.undo }, () => {
      this.history.pop();
      decisions.pop();
      this.goTo(last.list, last.place);
    });
  }

  store(decision: Decision, onStored = (): void => undefined): void {
    if (this.onStored) return;
    this.onStored = onStored;
    this.send({ type: 'decide', decision });
  }

  private shownIds(): string[] {
    return this.item ? idsOf(this.item).slice(0, MOST_COLUMNS) : [];
  }

  private start({ possible, groups, different, separated, caveats, ...totals }: Duplicates): void {
    const item = (group: Group, earlier?: Decision): Item => ({ ...group, decisions: [], earlier });
    this.lists = {
      possible: possible.map((pair) => item(pair)),
      groups: groups.map((group) => item(group)),
      apart: [
        ...different.map((group) => item(group, { different: idsOf(group) })),
        ...separated.map((copy) => item({ reason: 'Separated by you', documents: [copy] }, { separate: [copy.id] })),
      ],
    };
    [this.totals, this.caveats, this.history, this.problem] = [totals, caveats, [], undefined];
    this.places = { possible: 0, groups: 0, apart: 0 };
    this.goTo(possible.length > 0 ? 'possible' : 'groups');
  }
}
