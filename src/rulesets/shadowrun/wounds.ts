import { InputError } from "../../basics/errors.ts";
import { capitalised, count } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import { say } from "../../campaign/state/phrase.ts";
import { flee, isFighting } from "./activities.ts";
import { kit } from "./shape.ts";
import { DEADLY, LEVELS, SERIOUS, WOUND_BOXES, woundLevel } from "./wound-levels.ts";

const boxes = field.integer("Boxes", { min: 1, max: DEADLY }).optional();

function state(filled: number): string {
  const level = woundLevel(filled);
  return level ? `${capitalised(level)}, ${count(filled, "box", "boxes")}` : "unhurt";
}

export const wound = kit.action({
  label: "Wound",
  summary: "Fill boxes on its condition monitor. At Serious, an animal that is fighting flees.",
  fields: {
    animal: kit.animal(),
    level: field.choice("Level", LEVELS).optional(),
    boxes: boxes.help("In place of a level."),
  },
  run(play, { animal, level, boxes: given }) {
    const taken = given ?? (level && WOUND_BOXES[level]);
    if (!taken || (given && level)) throw new InputError("Give either the wound's level or its boxes.", "level");
    const { data } = animal;
    data.boxes = Math.min(DEADLY, data.boxes + taken);
    const down = data.boxes === DEADLY ? " It is down." : "";
    play.tell("wounded", say`${animal} is wounded (${state(data.boxes)}).${down}`, { public: true, tone: "bad" });
    if (down) data.activity = undefined;
    else if (data.boxes >= SERIOUS && isFighting(data.activity)) flee(play, animal);
  },
});

export const heal = kit.action({
  label: "Heal",
  summary: "Clear boxes from its condition monitor.",
  fields: { animal: kit.animal(), boxes: boxes.help("Left empty, all of them.") },
  offered: ({ data }) => data.boxes > 0,
  run(play, { animal, boxes: cleared = DEADLY }) {
    animal.data.boxes = Math.max(0, animal.data.boxes - cleared);
    play.tell("healed", say`${animal} is healed (${state(animal.data.boxes)}).`, { public: true, tone: "good" });
  },
});
