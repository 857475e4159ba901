/** Imports point only up this list; see docs/architecture.md. */
const LAYERS = [
  "basics",
  "dice",
  "odds",
  "campaign",
  "migrations",
  "rulesets",
  "formats",
  "host",
  "storage",
  "server",
  "cli",
];
const PORTABLE = LAYERS.slice(0, LAYERS.indexOf("storage"));

const within = (folders) => `^src/(${folders.join("|")})/`;

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: `${layer}-imports-upward-only`,
      severity: "error",
      from: { path: within([layer]) },
      to: { path: within([...LAYERS.slice(index + 1), "web"]) },
    })),
    {
      name: "portable-code-uses-no-node",
      severity: "error",
      from: { path: within([...PORTABLE, "web"]) },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-ruleset-imports-another",
      severity: "error",
      from: { path: "^src/rulesets/([^/]+)/" },
      to: { path: "^src/rulesets/", pathNot: "^src/rulesets/$1/" },
    },
    {
      name: "only-formats-know-a-ruleset",
      severity: "error",
      from: { pathNot: within(["rulesets", "formats"]) },
      to: { path: "^src/rulesets/[^/]+/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
