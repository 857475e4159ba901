import { signed } from "../../basics/words.ts";
import { sumOf } from "../../dice/roller.ts";
import { diceText } from "../../dice/wording.ts";
import type { Tone } from "../contract/sheet.ts";
import type { JournalEvent, RollNote } from "../journal/entries.ts";
import type { WorldView } from "../play/world-view.ts";
import { idsIn } from "../state/phrase.ts";
import type { Subject } from "../state/records.ts";

export type RollView = Omit<RollNote, "public" | "about"> & {
  /** For the GM: players see the event, but not this roll. */
  secret?: boolean;
  /** "Animal Handling: d20 (17) +7 skill −4 Int = 20, needing 11 or more". */
  text: string;
};

export interface EventView {
  kind: string;
  date: string;
  text: string;
  tone?: Tone;
  badge?: string;
  /** For the GM: players see none of this event. */
  secret?: boolean;
  /** A further sentence; `asideSecret` marks for the GM that players do not see it. */
  aside?: string;
  asideSecret?: boolean;
  rolls: RollView[];
}

function subjectsOf(event: JournalEvent, world: WorldView): (Subject | undefined)[] {
  return idsIn(event.text).map((id) => world.subject(id));
}

export function isSeen(event: JournalEvent, world: WorldView): boolean {
  if (!world.player || !event.public) return !world.player;
  if (event.public !== true) return world.admits(event.public, subjectsOf(event, world));
  // A player's journal asks this of every event, and most need only be asked whom they name.
  for (const piece of event.text) {
    const subject = typeof piece === "string" || world.subject(piece[0]);
    if (subject !== true && !(subject && world.knows(subject))) return false;
  }
  return true;
}

function rollView({ public: _, about: _about, ...roll }: RollNote): RollView {
  const { label, dice, faces, modifiers = [], total, needs } = roll;
  const thrown = faces.length > 0 ? faces.join(", ") : total - sumOf(modifiers);
  const added = modifiers.map((modifier) => ` ${signed(modifier.value)} ${modifier.label}`).join("");
  return {
    ...roll,
    text: `${label}: ${diceText(dice)} (${thrown})${added} = ${total}${needs ? `, needing ${needs}` : ""}`,
  };
}

/** The one way out for every event. */
export function shownEvents(events: readonly JournalEvent[], world: WorldView): EventView[] {
  const asPlayer = world.asAnyPlayer();
  return events.flatMap((event) => {
    const { kind, at, text, tone, badge, aside, rolls = [] } = event;
    const about = subjectsOf(event, world);
    if (!world.admits(event.public, about)) return [];
    const asideShown = aside && world.admits(aside.public, about) ? aside : undefined;
    return {
      kind,
      date: world.date(at),
      text: world.words(text),
      tone,
      badge,
      secret: !asPlayer.admits(event.public, about) || undefined,
      aside: asideShown?.text,
      asideSecret: (asideShown && !asPlayer.admits(asideShown.public, about)) || undefined,
      // Judged now, so that concealing a figure hides it in old rolls too.
      rolls: rolls.flatMap((roll) => {
        const all = [...about, ...(roll.about ?? []).map((id) => world.subject(id))];
        const secret = (asPlayer.admits(event.public, about) && !asPlayer.admits(roll.public, all)) || undefined;
        return world.admits(roll.public, all) ? { ...rollView(roll), secret } : [];
      }),
    };
  });
}
