import { fold } from "../basics/words.ts";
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

/**
 * The stem itself for one, else "Dog 1", "Dog 2"…, passing over any that are taken. A number that was passed over would
 * point at a hidden animal, so such an animal gives up its name to one that the players will see.
 */
export function freeNames(play: Session, stem: string, count: number, hidden: boolean): string[] {
  const isTaken = (name: string): boolean => play.isTaken(name) && (hidden || !hiddenHolder(play, name));
  const names = count === 1 && !isTaken(stem) ? [stem] : numbered(stem, count, count === 1 ? 2 : 1, isTaken);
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
