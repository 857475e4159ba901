import { firstFew, listed } from "../../basics/words.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import { choice } from "../../campaign/contract/sheet.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { type Animal, isAnimal, type Subject } from "../../campaign/state/records.ts";
import { itemText } from "./items.ts";

const TOPIC = "gear-left";
const MOST_NAMED = 5;

/** What one that has died or left was carrying stays on its sheet until the table says where it goes. */
export function askAboutGear(play: Play, animal: Animal): void {
  if (!animal.gear) return;
  const some = firstFew(animal.gear.map(itemText), MOST_NAMED, "more things");
  const named = { animal: animal.name };
  play.ask({
    about: animal,
    topic: TOPIC,
    question: say`${animal} was carrying ${listed(some)}. Where does it go?`,
    choices: [
      { label: "Decide later" },
      choice("Share it out", SHARED.shareGear, named),
      choice("Give it all to…", SHARED.moveGear, named, { form: true }),
      choice(animal.gone?.how === "sold" ? "It went with the sale" : "Leave it behind", SHARED.removeItem, {
        ...named,
        everything: true,
      }),
    ],
    public: true,
  });
}

/** The question follows what is left, and closes with the last of it. */
export function reviewWaiting(play: Play, who: Subject): void {
  if (!isAnimal(who) || !play.decision(who, TOPIC)) return;
  play.settle(who, TOPIC);
  if (who.gone) askAboutGear(play, who);
}
