import { readCreatures } from "../../src/modules/fifth-edition/formats/read/read.ts";

export { NEWT } from "./newt.ts";

/** The first creature in a text, with what was said of it. */
export function reading(text: string) {
  const { creatures, problems, remarks } = readCreatures([{ name: "file", text }]);
  const [creature] = creatures;
  const said = (kind: string) =>
    (remarks?.get(creature!) ?? []).filter((remark) => remark.kind === kind).map((remark) => remark.text);
  return { creature: creature!, problems, mended: said("mended"), doubts: said("doubt") };
}
