import type { Animal, Id } from "../campaign/state/records.ts";

/** A module's share of what lies between an animal and each handler. Its keys are those of the module's `bond`. */
export class Bonds<Bond extends object> {
  /** `usual` is the bond of two who have had no dealings. */
  constructor(private readonly usual: (animal: never) => Bond) {}

  of(animal: Animal, handler: Id): Bond {
    const bond: Record<string, unknown> = { ...(this.usual(animal as never) as object) };
    const kept = animal.bonds[handler] as Record<string, unknown> | undefined;
    for (const key in bond) bond[key] = kept?.[key] ?? bond[key];
    return bond as Bond;
  }

  /** Those with whom it has had dealings. */
  all(animal: Animal): [handler: Id, bond: Bond][] {
    const keys = Object.keys(this.usual(animal as never));
    return Object.entries(animal.bonds).flatMap(([id, kept]) =>
      keys.some((key) => (kept as Record<string, unknown>)[key] !== undefined)
        ? [[id, this.of(animal, id)] as [Id, Bond]]
        : [],
    );
  }

  change(animal: Animal, handler: Id, changes: Partial<Bond>): void {
    animal.bonds[handler] = { ...animal.bonds[handler], ...this.of(animal, handler), ...changes };
  }

  /** Back to the usual one. */
  forget(animal: Animal, handler: Id): void {
    const keys = Object.keys(this.usual(animal as never));
    const others = Object.entries(animal.bonds[handler] ?? {}).filter(([key]) => !keys.includes(key));
    if (others.length > 0) animal.bonds[handler] = Object.fromEntries(others);
    else delete animal.bonds[handler];
  }
}
