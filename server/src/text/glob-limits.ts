const LONGEST = 1000;
/** A pattern is matched by backtracking, so each one more multiplies the time by the length of a name. */
const MOST_WILDCARDS = 5;
export const SIMPLE_GLOBS = `patterns of at most ${LONGEST} characters, with at most ${MOST_WILDCARDS} wildcards in one name`;

export function isSimpleGlob(glob: string): boolean {
  return glob.length <= LONGEST && glob.split(/[/\\]/).every((name) => (name.match(/\*+|\{/g)?.length ?? 0) <= MOST_WILDCARDS);
}
