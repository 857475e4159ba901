import { field } from "../../campaign/contract/fields.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { anyone, whoOf } from "./inputs.ts";
import { type Creature, isBeast, kit, OPENLY, type Osr } from "./shape.ts";

/** An animal dies at 0 HP. What becomes of a person there, or of one whose HP is not kept, is the GM's to say. */
export function wound(play: Play<Osr>, who: Creature, damage: number): void {
  const { data } = who;
  if (data.hp !== undefined) data.hp = Math.max(0, data.hp - damage);
  const dies = isBeast(who) && data.hp === 0;
  const result = dies ? ", and dies" : data.hp === undefined ? "" : `, and has ${data.hp} HP left`;
  play.tell(dies ? "died" : "damage", say`${who} takes ${damage} damage${result}.`, { ...OPENLY, tone: "bad" });
  if (dies) play.depart(who, "died");
}

const damage = kit.action({
  label: "Take damage",
  summary: "An animal dies at 0 HP.",
  fields: { ...anyone, amount: field.dice("Damage").help("A number, or dice such as 1d8.") },
  run(play, input) {
    const rolled = play.roller.total({ rule: "damage", label: "Damage", dice: input.amount, public: true });
    wound(play, whoOf(input), Math.max(0, rolled));
  },
});

const heal = kit.action({
  label: "Heal",
  summary: "The rules give no rate of healing, so the GM enters it.",
  fields: { ...anyone, amount: field.dice("HP regained").optional().help("A number or dice. Left empty, all.") },
  offered: ({ data }) => data.hp < data.maxHp,
  run(play, { amount, ...named }) {
    const who = whoOf(named);
    const { hp, maxHp } = who.data;
    const rolled = amount && play.roller.total({ rule: "healing", label: "Healing", dice: amount, public: true });
    if (hp !== undefined && maxHp !== undefined)
      who.data.hp = typeof rolled === "number" ? Math.min(maxHp, hp + Math.max(0, rolled)) : maxHp;
    const result = maxHp === undefined ? "" : ` to ${who.data.hp} of ${maxHp} HP`;
    play.tell("healed", say`${who} is healed${result}.`, { ...OPENLY, tone: "good" });
  },
});

export const harmActions = { damage, heal };
