import { type Action, allOptional, field, InputError, NOBODY, say, type Values } from "../../../kit.ts";
import type { Creature } from "../../fifth-edition/creature.ts";
import { askDiet } from "../../fifth-edition/feeding.ts";
import { figureNames, withFigures } from "../../fifth-edition/figures.ts";
import { boundAs } from "../../fifth-edition/in-play.ts";
import { followsOwner } from "../../fifth-edition/rules/formulas.ts";
import { isTame } from "../bonds.ts";
import { eligibility, isDomestic } from "../rules/eligibility.ts";
import { lessonsField, lessonsFrom, teaching } from "../rules/lessons.ts";
import { circumstances, kit, type Play, type Valenor } from "../state.ts";
import { befriend } from "./attitudes.ts";
import { proficiencyOf, warn } from "./picks.ts";

const fields = {
  pet: field.flag("Already a pet").help("Friendly to its owner, or to the whole party if it has none."),
  ...allOptional(circumstances),
  tricks: lessonsField("Tricks it knows").optional().advanced(),
};
type Given = Partial<Values<typeof fields>>;

const isReared = (creature: Creature, { reared, pet }: Given): boolean => reared ?? (!!pet && isDomestic(creature));

/** Other rules take an animal that has an owner to be tame, and a taming gives it one from its first day. */
export function disownUntamed(play: Play): void {
  for (const { id, owner } of play.animals((one) => !isTame(one))) {
    if (!owner) continue;
    const animal = play.animal(id);
    animal.owner = undefined;
    play.tell("transferred", say`${animal} was never tamed, and now belongs to nobody.`, { public: true });
  }
}

export const addAnimal = kit.addAnimal({
  fields,
  create(play, animal, input) {
    const { admitted, doublings, predator } = input;
    // When these rules join a campaign under way, the animals that are kept already need no taming.
    const kept = animal.owner !== undefined && play.animalsAmong([animal.id]).length > 0;
    const reared = isReared(animal.fifthEdition.creature, { ...input, pet: input.pet || kept });
    animal.valenor = { reared, admitted, doublings, predator, tricks: [] };
    if (kept) befriend(play, animal);
    return animal.valenor;
  },
  added(play, animal, { pet: named, tricks = [] }) {
    const pet = named || boundAs(animal) !== undefined;
    if (!pet && tricks.length > 0) throw new InputError('Only an animal that is "already a pet" knows tricks.', "pet");
    if (!pet) return;
    befriend(play, animal);
    const owner = play.ownerOf(animal);
    const { known, reasons, warnings } = teaching(play, animal, lessonsFrom(tricks), owner && proficiencyOf(owner));
    play.refuse(reasons);
    animal.valenor.tricks = known;
    warn(play, animal, warnings);
    if (play.rulings.feedIdlePets) askDiet(play, animal);
  },
});

/** The form says whether the creature can be trained, which takes the other module's inputs as well as ours. */
export function withVerdict(adding: Action<Valenor>): Action<Valenor> {
  const { name, creature } = adding.fields;
  return {
    ...adding,
    fields: Object.assign({ name, creature, pet: fields.pet }, adding.fields),
    form(world, input: Given & Partial<Creature> & { creature?: Creature; owner?: string; bound?: string }) {
      const inner = adding.form?.(world, input) ?? {};
      // Whoever names its owner on the form means a pet, unless they untick that.
      const isOwned = input.owner !== undefined && input.owner !== NOBODY;
      const help = { ...inner, values: { ...inner.values, pet: isOwned } };
      if (!input.creature || (input.bound ? input.bound !== "no" : followsOwner(input.creature))) return help;
      const creature = withFigures(input.creature, input);
      const reared = isReared(creature, { ...input, pet: input.pet || isOwned });
      const { objections, warnings, missing } = eligibility(creature, { ...input, reared });
      const lacking = missing.length > 0 ? [`Taming will need its ${figureNames(missing)}.`] : [];
      const verdict = [...objections.map(({ reason }) => reason), ...lacking].join(" ") || "It can be trained.";
      const hint = [verdict, ...warnings, help.hint].filter(Boolean).join(" ");
      return { ...help, derived: { ...help.derived, reared }, hint };
    },
  };
}
