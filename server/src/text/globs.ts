import picomatch from 'picomatch';
import { withSlashes } from './paths';

/**
 * Tests whether a path from the corpus root matches a glob, or lies in a folder that does. A glob that starts
 * with "!" takes its paths away from the others', or from all. Letter case does not matter.
 */
export function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const wanted = globs.filter((glob) => !glob.startsWith('!'));
  const isWanted = anyOf(wanted.length > 0 || globs.length === 0 ? wanted : ['.']);
  const isUnwanted = anyOf(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return (path) => isWanted(path.normalize()) && !isUnwanted(path.normalize());
}

/** A glob also matches as plain text, since brackets are common in names: `Smith (2019)`. */
function anyOf(globs: string[]): (path: string) => boolean {
  const bare = globs.map((glob) => withSlashes(glob).replace(/^\.?\/|\/$/g, '').normalize() || '.');
  const patterns = bare.flatMap((glob) => (glob === '.' ? ['**'] : [glob, glob.replace(/[()[\]{}+@!|]/g, '\\$&')]));
  const matches = picomatch([...new Set(patterns)].flatMap((pattern) => [pattern, `${pattern}/**`]), { dot: true, nocase: true, nonegate: true, windows: false });
  return (path) => matches(path);
}
