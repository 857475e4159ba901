import { exact, field, InputError, type Play, pursePhrase, SHARED, say, whosePurse } from "../../kit.ts";
import { points } from "./obedience.ts";
import { ACQUISITIONS, kit, type Ninja, type Pet } from "./state.ts";

/** An owner knows their pet's figures, all but how long it will take to train. */
export function acquaint(pet: Pet): void {
  if (pet.owner) pet.revealed.attributes ??= true;
}

export function changeHands(play: Play<Ninja>, pet: Pet): void {
  acquaint(pet);
  pet.ninja.acquired = undefined;
  const owner = play.ownerOf(pet);
  if (!owner || play.rulings.newOwner === "afresh") return;
  const [best] = points.all(pet).sort(([, a], [, b]) => b.earned - a.earned || b.spent - a.spent);
  if (best) points.change(pet, owner.id, best[1]);
}

export const claim = kit.action({
  name: "claim",
  label: "Claim as a pet",
  summary: "However it was come by, its owner must care for it until they part.",
  offered: (pet) => pet.owner === undefined,
  fields: {
    animal: kit.animal(),
    handler: kit.handler("New owner").optional().help("It can be left empty when there is only one handler."),
    how: field.choice("How it was come by", ACQUISITIONS).optional().help("Left empty, bought if paid for, or found."),
    price: field.amount("Price paid").optional(),
    purse: whosePurse.advanced(),
  },
  guards(world, { animal: pet, handler, price, how = price === undefined ? "found" : "bought" }) {
    const { id, name } = world.handlerFor(pet, handler);
    if (pet.owner === id) throw new InputError(`${pet.name} is already ${name}'s pet.`, "handler");
    return [
      pet.owner !== undefined &&
        how === "found" &&
        `${pet.name} has an owner, so it can only be bought, stolen or given.`,
    ];
  },
  run(play, { animal: pet, handler, price, purse, how = price === undefined ? "found" : "bought" }) {
    const character = play.handlerFor(pet, handler);
    play.post("Bought", exact(price ?? 0).neg(), pet, purse);
    const paid = price === undefined ? [] : say` for ${play.money(price)}${pursePhrase("from", purse)}`;
    play.tell("claimed", say`${pet} is claimed as a pet: ${how}${{ phrase: paid }}.`, { public: true, tone: "good" });
    play.run(SHARED.transfer, { animal: pet.name, to: character.name });
    pet.ninja.acquired = how;
  },
});
