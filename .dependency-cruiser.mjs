/**
 * The engine's layers from the floor up, each with its subjects in order. Anything imports only what comes before it.
 * A subject that is not listed is refused, so a new one has to be given its place.
 * @type {Record<string, string>}
 */
const LAYERS = {
  base: 'refusal remembered oldest-first text invalid-field dice fields hex',
  model:
    'house-rules powers calendar bestiary party towns map goods tables story sites encounters travel chase combat journal world campaign',
  rules:
    'figure map bestiary party goods tables notes story travel combat sites chase encounters towns groups forecast',
  'rule-sets': '',
  play:
    'command notes journal dice calendar tables story combat players bestiary party goods retainers aftermath encounters clock chase ' +
    'travel towns sites groups map importing campaign quick-entry forecast',
  exchange: 'importers exporters',
  views:
    'speech powers party goods notes combat chase encounters travel journal forecast sites players tables bestiary story towns groups map search nights settings print',
  ipc: '',
};

/** @param {string[]} names */
const anyOf = (names) => `(${names.join('|')})(/|\\.ts$)`;

/**
 * @param {string} folder
 * @param {string[]} names
 */
function inOrder(folder, names) {
  return [
    ...names.slice(0, -1).map((name, index) => ({
      name: `${folder}/${name} imports only what comes before it`,
      from: { path: `^${folder}/${anyOf([name])}` },
      to: { path: `^${folder}/${anyOf(names.slice(index + 1))}` },
    })),
    {
      name: `everything in ${folder} has its place in .dependency-cruiser.mjs`,
      from: {},
      to: { path: `^${folder}/`, pathNot: `^${folder}/${anyOf(names)}` },
    },
  ];
}

const RULES = [
  ...inOrder('shared', Object.keys(LAYERS)),
  ...Object.entries(LAYERS).flatMap(([layer, subjects]) =>
    subjects ? inOrder(`shared/${layer}`, subjects.split(' ')) : [],
  ),
  { name: 'every import is found', from: {}, to: { couldNotResolve: true, path: '^(\\.|@(shared|node|renderer)/)' } },
  {
    name: 'a rule set builds only on what rule sets share',
    from: { path: '^shared/rule-sets/([^/]+)/' },
    to: { path: '^shared/rule-sets/', pathNot: '^shared/rule-sets/($1|common|basic)/' },
  },
  {
    name: 'what all rule sets share knows none of them',
    from: { path: '^shared/rule-sets/common/' },
    to: { path: '^shared/rule-sets/basic/' },
  },
  {
    name: 'rules know neither the campaign nor immer',
    from: { path: '^shared/(rules|rule-sets)/' },
    to: { path: '^shared/model/campaign/|node_modules/immer/' },
  },
  {
    name: 'storage needs only base and model',
    from: { path: '^electron/storage/' },
    to: { path: '^(shared|electron)/', pathNot: '^(shared/(base|model)|electron/storage)/' },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: RULES.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // TypeScript 7 has no parser that another program can call. swc sees imports of types too, but cannot
    // be told of JSX, so the renderer's imports and all cycles are left to Biome.
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    webpackConfig: { fileName: 'scripts/checkout/aliases.mjs' },
  },
};
