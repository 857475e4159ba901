import { alike } from "../../basics/alike.ts";
import type { Step, UpkeepChange } from "../journal/entries.ts";
import { grouped, unlessEmpty } from "../journal/steps.ts";
import type { Id } from "../state/records.ts";
import type { State } from "../state/state.ts";
import { recharged } from "./recharging.ts";
import { Storylines } from "./storylines.ts";

/** A step whose rules have changed since, told three ways, all at the time that it now has. */
export interface Tellings {
  /** As it is stored. */
  kept: Step;
  /** By today's rules: without the correction, and with it. */
  today: Step;
  fresh: Step;
}

/** Finds whose story in a step the correction changes, and keeps everyone else's as it was played. */
export class Weave {
  readonly threads: Storylines;
  readonly changed: Set<string>;
  /** Those that today's rules alone would tell otherwise. */
  readonly retold: Set<string>;

  /** `old` and `state` are what the step meets in the old story and in the new. */
  constructor(
    private readonly tellings: Tellings,
    private readonly old: State,
    private readonly state: State,
    isCorrected: boolean,
  ) {
    const { kept, today, fresh } = tellings;
    this.threads = new Storylines([kept, today, fresh], state);
    this.retold = this.threads.differing(kept, today, "effect");
    // A new word or a new feed is no reason to judge old rolls by new rules, unless it is the very thing corrected.
    const inStory = this.threads.differing(today, fresh, "story");
    const isWhole = isCorrected && fresh.command.type !== "advance";
    const differing = [...this.threads.differing(today, fresh, "all")];
    this.changed = new Set(differing.filter((thread) => isWhole || inStory.has(thread) || !this.retold.has(thread)));
    if (today.until !== fresh.until)
      for (const thread of this.threads.toldOf(kept, (at) => at > (fresh.until ?? 0))) this.changed.add(thread);
  }

  changes(subject: Id): boolean {
    return this.changed.has(this.threads.of(subject));
  }

  step(): Step {
    const { kept, today, fresh } = this.tellings;
    const woven = this.threads.woven(kept, fresh, this.changed);
    const upkeep = this.upkeep(woven.upkeep ?? []);
    if (this.changed.size > 0 || today.until !== fresh.until) return { ...woven, upkeep };
    return { ...kept, command: fresh.command, upkeep: alike(upkeep, woven.upkeep) ? kept.upkeep : upkeep };
  }

  private upkeep(woven: UpkeepChange[]): UpkeepChange[] | undefined {
    const { kept, today, fresh } = this.tellings;
    const charged = [kept, today, fresh].flatMap(({ upkeep = [] }) => upkeep.flatMap(([, animals]) => animals));
    const keptApart = new Set(charged.filter((id) => this.retold.has(this.threads.of(id)) && !this.changes(id)));
    const others = woven.flatMap(([day, animals, charges]) =>
      animals.flatMap((id): UpkeepChange[] => (keptApart.has(id) ? [] : [[day, [id], charges]])),
    );
    const own = [...keptApart].flatMap((id) => recharged(id, [kept, this.old], [today, this.old], [fresh, this.state]));
    return unlessEmpty(grouped([...others, ...own].sort((a, b) => a[0] - b[0])));
  }
}
