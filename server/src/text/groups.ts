/** Adds a value to the list under a key. Node 20 has no `Map.groupBy`. */
export function addToGroup<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!groups.get(key)?.push(value)) groups.set(key, [value]);
}
