import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each folder of server/src, with the folders that it may import. */
const LAYERS = {
  text: [],
  protocol: [],
  query: ['text'],
  syntax: ['text', 'query'],
  formats: ['text', 'query'],
  index: ['text'],
  search: ['text', 'query', 'index'],
  translation: ['text', 'query', 'syntax'],
  review: ['text', 'query'],
  ranking: ['text', 'query', 'index', 'search', 'protocol'],
  corpus: ['text', 'query', 'formats', 'index', 'search', 'ranking', 'protocol'],
  opensearch: ['text', 'query', 'formats', 'index', 'search', 'ranking', 'corpus', 'protocol'],
  service: ['text', 'query', 'syntax', 'translation', 'review', 'formats', 'corpus', 'protocol'],
  lsp: ['service', 'protocol'],
  cli: ['service', 'protocol'],
};

const forbid = (regex, message) => ({ 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] });

/** How deep a file may lie in its folder. From each depth, another folder is a different number of steps up. */
const DEPTHS = [0, 1, 2, 3];

const oneWayImports = Object.entries(LAYERS).flatMap(([layer, allowed]) => {
  const others = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  return DEPTHS.map((depth) => ({
    files: [`server/src/${layer}/${'*/'.repeat(depth)}*.ts`],
    rules: forbid(`^(\\.\\./){${depth + 1}}(${others.join('|')})/`, `${layer}/ may import only: ${allowed.join(', ') || 'itself'}.`),
  }));
});

/** A pattern or a long text is easier to search for in one piece. */
const LINE_LENGTH = { code: 140, ignoreRegExpLiterals: true, ignorePattern: `'[^']{80,}'|"[^"]{80,}"|\`.{80,}\`` };

export default defineConfig(
  { ignores: ['dist', '.vscode-test'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { rules: { 'max-len': ['error', LINE_LENGTH] } },
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    // A sample document keeps its own lines.
    rules: { 'max-len': ['error', { ...LINE_LENGTH, ignoreTemplateLiterals: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  oneWayImports,
  { files: ['client/src/**'], rules: forbid('server/src/(?!protocol/)', 'The client knows only the protocol.') },
  { files: ['client/src/webview/**'], rules: forbid('^vscode|server/src/(?!protocol/)', 'The webview knows only the protocol.') },
);
