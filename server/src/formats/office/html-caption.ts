import { parseDays } from '../../text/dates';
import type { Caption } from '../caption';
import { parseMarkup } from '../parse-markup';
import { oneLine } from '../records/record';

const REACH = 16_000;
/** The warning on an unpublished opinion may be marked as one of the parties. */
const NOTICE = /^\s*NOTICE:.*/;
const LABEL = /class=["']?parties\b/;

/** Public collections of case law mark the parts of a caption with the classes `parties`, `court` and `date`. */
export function readLabelledCaption(html: string): Caption | undefined {
  const head = html.slice(0, REACH);
  if (!LABEL.test(head)) return undefined;
  const parts = textByClass(head);
  const [title, court] = [parts.get('parties'), parts.get('court')].map((text = '') => oneLine(text.replace(NOTICE, '')));
  if (!title || !court) return undefined;
  const days = (parts.get('date') ?? '').split('\n').map(oneLine).filter(Boolean);
  const decided = days.find((day) => /^decided\b/i.test(day))?.replace(/^decided:? /i, '') ?? days.find((day) => parseDays(day));
  return { title, court: court.replace(/\.$/, ''), date: decided === undefined ? undefined : parseDays(decided) };
}

/** With a line for each element, and for each `<br>`. */
function textByClass(html: string): Map<string, string> {
  const parts = new Map<string, string>();
  const classes: string[] = [];
  const add = (text: string): void => {
    const label = classes.at(-1) ?? '';
    parts.set(label, (parts.get(label) ?? '') + text);
  };
  parseMarkup(html, {
    onopentag(name, attributes) {
      classes.push(attributes.class ?? classes.at(-1));
      if (name === 'br' || attributes.class) add('\n');
    },
    ontext: (text) => add(text.replace(/\s+/g, ' ')),
    onclosetag: () => classes.pop(),
  });
  return parts;
}
