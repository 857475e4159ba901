import { capitalised, percent, signed } from "../../basics/words.ts";
import { allOptional } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Ruleset } from "../../campaign/contract/ruleset.ts";
import type { Card } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { bondOf, workOf } from "./bonds.ts";
import { proficiencyAt } from "./figures.ts";
import { chanceToPass } from "./forecast.ts";
import { commandCheck, RISK_DCS, RISKS } from "./obedience.ts";
import { type Keeper, kit, type Valenor } from "./shape.ts";

export const bonus = field
  .integer("Animal Handling bonus", { min: -20, max: 50 })
  .help("The whole bonus, with proficiency.");
export const nature = field.flag("Proficient in Nature").help("It gives advantage on taming and training.");
const level = field
  .integer("Level", { min: 1, max: 30 })
  .help("It sets the proficiency bonus that some tricks borrow.");

function sheet(handler: Keeper, world: World<Valenor>): Card[] {
  const { id, data } = handler;
  const known = world.animals(
    (animal) => animal.owner === id || id in animal.data.bonds || animal.data.partyPet === true,
  );
  const items = known.map((animal) => {
    const { attitude } = bondOf(animal, id);
    const work = workOf(animal);
    const tone = ({ friendly: "good", hostile: "bad", indifferent: "plain" } as const)[attitude];
    const badge = work?.handler === id ? work.title : capitalised(attitude);
    return { name: animal.name, kind: animal.kind, badge, tone };
  });
  const obeyed = (Object.keys(RISKS) as (keyof typeof RISKS)[]).map((risk) => ({
    label: RISKS[risk],
    value: percent(chanceToPass(commandCheck(data.bonus, RISK_DCS[risk]))),
    note: `DC ${RISK_DCS[risk]}`,
  }));
  const figures = [
    { label: "Animal Handling", value: signed(data.bonus) },
    { label: "Nature", value: data.nature ? "Advantage" : "Not proficient" },
    { label: "Proficiency", value: signed(proficiencyAt(data.level)), note: `Level ${data.level}` },
  ];
  return [
    { title: "Figures", public: true, blocks: [{ type: "stats", items: figures }] },
    { title: "Chance to be obeyed", public: true, blocks: [{ type: "stats", items: obeyed }] },
    { title: "Animals", public: true, wide: true, blocks: [{ type: "group", items }] },
  ];
}

export const handler: Ruleset<Valenor>["handler"] = {
  add: kit.addHandler({
    fields: { bonus: bonus.or(0), nature, level: level.or(1) },
    create: (_, input) => ({ bonus: input.bonus, nature: input.nature, level: input.level }),
  }),
  edit: kit.editHandler({
    fields: allOptional({ bonus, nature, level }),
    current: ({ data }) => data,
    apply: (_, { data }, input) => Object.assign(data, input),
  }),
  line: ({ data }) => `Animal Handling ${signed(data.bonus)}${data.nature ? " · Nature" : ""} · level ${data.level}`,
  sheet,
};
