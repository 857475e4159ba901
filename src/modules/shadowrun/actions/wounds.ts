import { field, hurt, InputError, isDown, type Play, theSubject } from "../../../kit.ts";
import { boxesOf, DEADLY, damageOf, LEVELS, SERIOUS, WOUND_BOXES } from "../rules/wounds.ts";
import { kit, type Pet, type Shadowrun, type Trainer } from "../state.ts";
import { flee, isFighting } from "./activities.ts";

const boxes = field.integer("Boxes", { min: 1, max: DEADLY }).optional();

export const wound = kit.action({
  name: "wound",
  label: "Wound",
  summary: "Fill boxes on its condition monitor. At Serious, an animal that is fighting flees.",
  fields: {
    animal: kit.animal(),
    level: field.choice("Level", LEVELS).optional(),
    boxes: boxes.help("In place of a level."),
  },
  players: true,
  run(play, { animal, level, boxes: given }) {
    const taken = given ?? (level && WOUND_BOXES[level]);
    if (!taken || (given && level)) throw new InputError("Give either the wound's level or its boxes.", "level");
    hurt(play, animal, damageOf(taken, animal, play));
  },
});

export function reactToWound(play: Play<Shadowrun>, animal: Pet): void {
  if (isDown(animal, play)) animal.shadowrun.activity = undefined;
  else if (boxesOf(animal, play) >= SERIOUS && isFighting(animal.shadowrun.activity)) flee(play, animal);
}

export const healingBoxes = kit.wrap({
  fields: { boxes: boxes.commandOnly() },
  run(play, input: { animal?: Pet; handler?: Trainer; boxes?: number }, heal) {
    heal(input.boxes ? { ...input, points: String(damageOf(input.boxes, theSubject(input), play)) } : input);
  },
});
