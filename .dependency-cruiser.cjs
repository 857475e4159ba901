/** Imports point only up this list; see docs/architecture.md. */
const LAYERS = [
  "basics",
  "dice",
  "odds",
  "campaign",
  "animal",
  "formats",
  "modules",
  "rulesets",
  "migrations",
  "host",
  "storage",
  "laws",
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
      name: "a-module-imports-the-kit-and-what-it-needs",
      severity: "error",
      from: { path: "^src/modules/([^/]+)/" },
      to: {
        path: "^src/",
        pathNot: "^src/(kit\\.ts|formats/|modules/$1/|modules/(fifth-edition|aging|journeys|breeds)/)",
      },
    },
    {
      name: "only-the-list-knows-a-module",
      severity: "error",
      from: { pathNot: "^src/(modules/|rulesets/list\\.ts)" },
      to: { path: "^src/modules/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      // The contract's types describe each other: a world has a ruleset, whose actions are given a world.
      name: "no-cycles-of-types-outside-the-contract",
      severity: "error",
      from: { pathNot: "^src/campaign/contract/" },
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
