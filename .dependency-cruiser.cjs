// A folder imports only folders in the rows below its own, so no two can import each other.
// Files at the top of `main` and `renderer` are wiring: they import anything, and only the
// window's bridge and the front ends' view of the core are imported in turn.
const layers = {
  main: [
    ['window', 'cli'],
    ['escalation', 'protection'],
    ['cases', 'sweep'],
    ['suites', 'importing'],
    ['causes', 'support', 'logs'],
    ['queries'],
    ['documents', 'telemetry'],
    ['health'],
    ['access-log'],
    ['sessions'],
    ['pacing'],
    ['products'],
    ['deployment'],
    ['auth'],
    ['storage', 'demo'],
    ['runtime'],
    ['analysis'],
    ['protocol'],
  ],
  renderer: [
    ['shell'],
    ['screens'],
    ['library', 'demo', 'escalation', 'suites', 'inspector'],
    ['cases', 'causes', 'logs', 'importing', 'health', 'telemetry'],
    ['ask', 'replay', 'connection-check'],
    ['turns', 'question'],
    ['documents'],
    ['sweep'],
    ['deployments', 'markdown'],
    ['encryption'],
    ['navigation', 'preferences', 'loading'],
    ['ui'],
  ],
};

/** @type {(root: string, folders: string[]) => string} */
const anyOf = (root, folders) => `^${root}/(${folders.join('|')})/`;

/** @type {(name: string, comment: string, from: object, to: object) => object} */
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const layerRules = Object.entries(layers).flatMap(([root, rows]) => [
  ...rows.map((row, index) =>
    forbid(
      'imports-point-down',
      'Move what both need to a lower folder, or pass it in as an argument.',
      { path: anyOf(root, row) },
      { path: anyOf(root, rows.slice(0, index + 1).flat()), pathNot: `^${root}/$1/` },
    ),
  ),
  forbid(
    'folder-has-a-layer',
    'Give the new folder a row in .dependency-cruiser.cjs.',
    {},
    { path: `^${root}/[^/]+/`, pathNot: anyOf(root, rows.flat()) },
  ),
]);

const platformFree = '^(main/(analysis|protocol)|preload/contract|renderer)/';

module.exports = {
  forbidden: [
    ...layerRules,
    forbid(
      'screens-stand-alone',
      'Move what two screens share to a folder of its own.',
      { path: '^renderer/screens/([^/]+)/' },
      { path: '^renderer/screens/', pathNot: '^renderer/screens/$1/' },
    ),
    forbid(
      'features-know-no-wiring',
      'Take the parts that you need as arguments.',
      { path: '^main/[^/]+/', pathNot: '^main/(window|cli)/' },
      { path: '^main/[^/]+$' },
    ),
    forbid(
      'demo-is-a-deployment',
      'Reach the demo over HTTP, as any other deployment.',
      { path: '^main/(?!demo/)[^/]+/' },
      { path: '^main/demo/' },
    ),
    forbid(
      'processes-share-the-contract',
      'Main and the window share preload/contract alone.',
      { path: '^(main|preload|renderer)/' },
      { path: '^(main|preload|renderer)/', pathNot: ['^$1/', '^preload/contract/'] },
    ),
    forbid(
      'no-node',
      'This folder uses nothing of Node.',
      { path: platformFree },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'no-electron',
      'This folder uses nothing of Electron.',
      { path: platformFree },
      { path: '(^|node_modules/)(electron|keytar)(/|$)' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    preserveSymlinks: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: ['\\.test\\.', '/fixtures/'] },
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
