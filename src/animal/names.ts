import { fold } from "../basics/words.ts";
import { stemOf } from "../campaign/play/lookup.ts";
import type { Session } from "../campaign/play/session.ts";
import { say } from "../campaign/state/phrase.ts";
import type { Animal } from "../campaign/state/records.ts";

function hiddenHolder(play: Session, name: string): Animal | undefined {
  const holder = play.draft.peek("animals", play.draft.peek("names", fold(name)) ?? "");
  return holder?.hidden ? holder : undefined;
}

function numbered(stem: string, count: number, from: number, isTaken: (name: string) => boolean): string[] {
  const names: string[] = [];
  for (let next = from; names.length < count; next++) if (!isTaken(`${stem} ${next}`)) names.push(`${stem} ${next}`);
  return names;
}

const hiddenStem = ({ hidden, name }: Animal): string | undefined => (hidden ? stemOf(name) : undefined);

/** So that a herd that is added one by one does not count up from 2 each time. */
function firstToTry({ draft }: Session, stem: string): number {
  const hidden = draft.group("animals", hiddenStem, fold(stem)).map(({ name }) => Number(/ (\d+)$/.exec(name)?.[1]));
  return Math.min(draft.takenBelow("names", fold(stem)), ...hidden.filter((number) => number >= 2));
}

/**
 * The stem itself for one, else "Dog 1", "Dog 2"…, passing over any that are taken. A number that was passed over would
 * point at a hidden animal, so such an animal gives up its name to one that the players will see.
 */
export function freeNames(play: Session, stem: string, count: number, hidden: boolean): string[] {
  const isTaken = (name: string): boolean => play.isTaken(name) && (hidden || !hiddenHolder(play, name));
  const names =
    count === 1 && !isTaken(stem) ? [stem] : numbered(stem, count, count === 1 ? firstToTry(play, stem) : 1, isTaken);
  const displaced = names.flatMap((name) => hiddenHolder(play, name) ?? []);
  const wanted = new Set(names.map(fold));
  const others = numbered(stem, displaced.length, 2, (name) => play.isTaken(name) || wanted.has(fold(name)));
  displaced.forEach(({ id, name }, index) => {
    const animal = play.animal(id);
    animal.name = others[index] as string;
    play.claimName(id, animal.name, name);
    play.tell("renamed", say`${animal} was called ${name} until now, and gives that name up while it is hidden.`);
  });
  return names;
}
