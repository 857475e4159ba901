import { capitalised, count, signed } from "../../basics/words.ts";
import { button, type Card } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { ageAt, ageMoney, PEOPLE_AGE_FROM } from "./aging.ts";
import { bodyCard, roundCard, saveButtons } from "./body-cards.ts";
import { feetPerRound, SPEEDS, speedText } from "./calibration.ts";
import { skillSpeed } from "./exertion.ts";
import { scoreModifier } from "./figures.ts";
import { naming } from "./inputs.ts";
import { legsIn } from "./party.ts";
import type { Osr, Person } from "./shape.ts";

export function personSheet(person: Person, world: World<Osr>): Card[] {
  const { data } = person;
  const legs = legsIn(world)(person);
  const input = naming(person);
  const years = ageAt(data.bornAt, world.now);
  const skills = (["sneak", "swim", "climb"] as const).map((skill) => ({
    cells: [capitalised(skill), data[skill], skillSpeed(person, skill, world)],
    button: button("Use", "use-skill", { ...input, skill }, { form: true }),
  }));
  const speeds = SPEEDS.map((speed) => ({
    label: { walk: "Walk", run: "Run", sprint: "Sprint", top: "Top speed" }[speed],
    value: speedText(feetPerRound(speed, legs)),
  }));
  const money = `3d6 × 10 sp, and ${world.money(ageMoney(years))} for age`;
  return [
    ...(world.scene ? [roundCard(person, legs, world, "This round")] : []),
    bodyCard(person, legs, []),
    {
      title: "Figures",
      public: true,
      blocks: [
        {
          type: "stats",
          items: [
            { label: "Age", value: years, note: `Each birthday from ${PEOPLE_AGE_FROM} tells` },
            { label: "STR", value: data.str, note: "For sprints and the saddle" },
            {
              label: "DEX",
              value: data.dex,
              note: `${signed(scoreModifier(data.dex))}: ${count(legs.actions, "action")}`,
            },
            {
              label: "CON",
              value: data.con,
              note: `${signed(scoreModifier(data.con))}: encumbrance ${legs.encumbrance}`,
            },
          ],
        },
        saveButtons(person, world),
        {
          type: "buttons",
          public: false,
          items: data.startingMoney
            ? []
            : [button("Roll starting money", "starting-money", input, { rolls: true, note: money })],
        },
      ],
    },
    { title: "Speeds", subtitle: "In an average round", public: true, blocks: [{ type: "stats", items: speeds }] },
    {
      title: "Skills",
      public: true,
      blocks: [
        { type: "table", columns: ["Skill", "Level", "Feet a minute"], items: skills },
        { type: "buttons", items: [button("Fall from a climb", "fall", input, { form: true })] },
      ],
    },
  ];
}
