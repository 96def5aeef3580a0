import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// Imports run one way: a folder may import only from the tiers after its own.
const TIERS = [
  ['app', 'cli'],
  ['workflows', 'lab'],
  ['store', 'sensors', 'workers'],
  ['biometrics'],
];
const WINDOW_SIDE = ['renderer', 'preload'];

const outOfReach = (folders) => ({
  regex: `^(\\.\\./)+(main/)?(${folders.join('|')})/`,
  message: 'Imports run one way: see docs/architecture.md.',
});
const NO_ELECTRON = { regex: '^electron$', message: 'Only main/app and preload know Electron.' };
const NO_IO = {
  regex: '^node:(fs|net|http|child_process|worker_threads)',
  message: 'biometrics/ is pure computation.',
};
const NO_NODE = { regex: '^node:', message: 'This code runs in the sandboxed window.' };
const NO_RAW_IPC = {
  regex: '^electron$',
  importNames: ['ipcMain'],
  message: 'Add a call to the contract in shared/.',
};

const restrict = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const layerRules = TIERS.flatMap((tier, index) =>
  tier.map((folder) =>
    restrict(
      [`main/${folder}/**`],
      outOfReach([
        ...TIERS.slice(0, index + 1)
          .flat()
          .filter((other) => other !== folder),
        ...WINDOW_SIDE,
      ]),
      folder === 'app' ? NO_RAW_IPC : NO_ELECTRON,
      ...(folder === 'biometrics' ? [NO_IO] : []),
    ),
  ),
);

export default tseslint.config(
  { ignores: ['out', 'dist', 'main/biometrics/kernels/built'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{main,preload,renderer,shared}/**/*.{ts,tsx}'],
    ignores: ['main/biometrics/kernels/assembly/**'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { project: ['tsconfig.node.json', 'tsconfig.web.json'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['renderer/**'], extends: [reactHooks.configs.flat.recommended] },
  ...layerRules,
  restrict(['main/app/ipc.ts'], outOfReach(['cli', ...WINDOW_SIDE])),
  restrict(['renderer/**'], outOfReach(['main', 'preload']), NO_NODE, NO_ELECTRON),
  restrict(['preload/**'], outOfReach(['main', 'renderer']), NO_NODE),
  restrict(['shared/**'], outOfReach(['main', ...WINDOW_SIDE]), NO_NODE, NO_ELECTRON),
);
