import picomatch from 'picomatch';
import { isSimpleGlob, SIMPLE_GLOBS } from './glob-limits';
import { withSlashes } from './paths';

/**
 * Tests whether a path from the corpus root matches a glob, or lies in a folder that does. A glob that starts
 * with "!" takes its paths away from the others', or from all. Letter case does not matter.
 */
export function matcherOf(globs: readonly string[]): (path: string) => boolean {
  if (!globs.every(isSimpleGlob)) throw new Error(`Files can be chosen only by ${SIMPLE_GLOBS}.`);
  const wanted = globs.filter((glob) => !glob.startsWith('!'));
  const isWanted = anyOf(wanted.length > 0 || globs.length === 0 ? wanted : ['.']);
  const isUnwanted = anyOf(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return (path) => isWanted(path.normalize()) && !isUnwanted(path.normalize());
}

export const plainPathOf = (glob: string): string => withSlashes(glob).replace(/^\.?\/|\/$/g, '').normalize() || '.';

/** Brackets are common in names. Round ones are always text, as in `*(2019)*`, and others are tried both ways. */
function anyOf(globs: string[]): (path: string) => boolean {
  const bare = globs.map(plainPathOf);
  const patterns = bare.flatMap((glob) =>
    glob === '.' ? ['**'] : [glob.replace(/[()+|]/g, '\\$&'), glob.replace(/[()[\]{}+@!|]/g, '\\$&')]);
  const matches = picomatch([...new Set(patterns)].flatMap((pattern) => [pattern, `${pattern}/**`]), {
    dot: true, nocase: true, nonegate: true, noextglob: true, windows: false,
  });
  return (path) => matches(path);
}
