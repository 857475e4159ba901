import { pigeons } from "../../examples/pigeons/index.ts";
import { registryWith } from "../support/rulesets.ts";

/** The pigeons with some of their module's parts replaced, in which aging and journeys can be switched on. */
export async function otherGame(changes: (module: any) => object = () => ({})) {
  const registry = registryWith({ ...pigeons, ...changes(pigeons) });
  await registry.load(["aging", "journeys"]);
  return registry.ruleset("pigeons");
}
