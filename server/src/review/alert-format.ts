/** `NAME.bq.alert.json`, which docs/stored-files.md describes. */
import { isObject } from '../text/json';
import type { WorkFormat } from './work-file';

export interface Unread {
  id: string;
  title: string;
  /** When it was noticed. */
  at: string;
}

export interface AlertState {
  /** When the watch began. Without it there is no alert. */
  since?: string;
  unread: Unread[];
  /** Digests of the search that was last run, and of each file that was there then. */
  search: string;
  files: string;
  /** By id, each document that has matched, with a digest that knows it again under another id. */
  seen: Record<string, string>;
}

const isText = (value: unknown): boolean => typeof value === 'string';

export const ALERT_FORMAT: WorkFormat<AlertState> = {
  name: 'bquery-alert',
  version: 1,
  empty: () => ({ since: undefined, unread: [], search: '', files: '', seen: {} }),
  faultIn({ since, unread, search, files, seen }) {
    if (![since, search, files].every(isText)) return '"since", "search" and "files" must be texts';
    if (!isObject(seen) || !Object.values(seen).every(isText)) return '"seen" must give a text for each id';
    const isUnread = (entry: unknown): boolean => isObject(entry) && [entry.id, entry.title, entry.at].every(isText);
    return Array.isArray(unread) && unread.every(isUnread) ? undefined : 'each entry of "unread" needs an "id", a "title" and an "at"';
  },
};
