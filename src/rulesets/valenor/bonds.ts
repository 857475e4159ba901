import type { World } from "../../campaign/contract/world.ts";
import type { Id, Project } from "../../campaign/state/records.ts";
import type { Attitude, Bond, Keeper, Pet, Valenor } from "./shape.ts";

export function bondOf({ data }: Pet, handler: Id): Bond {
  return (
    data.bonds[handler] ?? { attitude: data.partyPet ? "friendly" : "indifferent", failures: 0, suffering: "none" }
  );
}

export function changeBond(animal: Pet, handler: Id, changes: Partial<Bond>): void {
  animal.data.bonds[handler] = { ...bondOf(animal, handler), ...changes };
}

export function holding({ data }: Pet, attitude: Attitude): Id[] {
  return Object.keys(data.bonds).filter((id) => data.bonds[id]?.attitude === attitude);
}

export function isTame(animal: Pet): boolean {
  return animal.data.partyPet === true || holding(animal, "friendly").length > 0;
}

/** Its taming or its course. */
export function workOf({ projects }: Pet): (Project<Valenor> & { kind: "taming" | "course" }) | undefined {
  return projects.find(({ kind }) => kind === "taming" || kind === "course") as ReturnType<typeof workOf>;
}

export const STATUSES = ["wild", "taming", "tamed", "hostile"] as const;

/** One friend outweighs a taming under way, and that outweighs any enemy. */
export function statusOf(animal: Pet): (typeof STATUSES)[number] {
  if (isTame(animal)) return "tamed";
  if (workOf(animal)?.kind === "taming") return "taming";
  return holding(animal, "hostile").length > 0 ? "hostile" : "wild";
}

/** Who would work with it if nobody is named: its trainer, its owner if it is friendly to them, or a friend. */
export function usualHandler(animal: Pet, world: World<Valenor>): Keeper | undefined {
  const owner = world.ownerOf(animal);
  const id = workOf(animal)?.handler ?? (owner && isFriend(animal, owner) ? owner.id : holding(animal, "friendly")[0]);
  return id ? world.handler(id) : owner;
}

export function isFriend(animal: Pet, { id }: Keeper): boolean {
  return bondOf(animal, id).attitude === "friendly";
}

/** Whoever would command it: its usual handler or, for the party's pet, the best of those it is friendly to. */
export function commanderOf(animal: Pet, world: World<Valenor>): Keeper | undefined {
  const usual = usualHandler(animal, world);
  if (usual && isFriend(animal, usual)) return usual;
  const friends = world.handlers().filter((handler) => isFriend(animal, handler));
  return friends.sort((a, b) => b.data.bonus - a.data.bonus)[0];
}
