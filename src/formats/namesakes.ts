import { fold } from "../basics/words.ts";

/** Things by name, to tell a repeat from a namesake. Figures are compared only when a name comes up again. */
export class Namesakes<Thing> {
  private readonly byName = new Map<string, { uncompared: Thing[]; figures: Set<string> }>();

  constructor(private readonly figuresOf: (thing: Thing) => string) {}

  add(name: string, thing: Thing): void {
    const known = this.byName.get(fold(name));
    if (known) known.uncompared.push(thing);
    else this.byName.set(fold(name), { uncompared: [thing], figures: new Set() });
  }

  has(name: string, thing: Thing): boolean {
    const known = this.byName.get(fold(name));
    for (const other of known?.uncompared.splice(0) ?? []) known?.figures.add(this.figuresOf(other));
    return known?.figures.has(this.figuresOf(thing)) ?? false;
  }
}
