import { heal, InputError, isDown, say } from "../../../kit.ts";
import { boundAs, isSpirit } from "../in-play.ts";
import { kit } from "../state.ts";
import { VANISHED } from "./wounds.ts";

export const sendAway = kit.action({
  name: "send-away",
  label: "Dismiss for now",
  summary: "A familiar or a summoned steed vanishes until it is summoned.",
  players: true,
  fields: { animal: kit.animal() },
  offered: (animal) => isSpirit(animal) && animal.away !== VANISHED,
  guards: (_, { animal }) => [!isSpirit(animal) && `${animal.name} is neither a familiar nor a summoned steed.`],
  run(play, { animal }) {
    if (animal.away === VANISHED) throw new InputError(`${animal.name} is ${VANISHED} already.`, "animal");
    animal.away = VANISHED;
    play.tell("vanished", say`${animal} is dismissed for now.`, { public: true });
  },
});

export const summon = kit.action({
  name: "summon",
  label: "Summon",
  summary: "It appears beside its owner. A steed, or a familiar that had fallen, has all its hit points.",
  players: true,
  fields: { animal: kit.animal() },
  offered: ({ away }) => away === VANISHED,
  run(play, { animal }) {
    if (animal.away !== VANISHED) throw new InputError(`${animal.name} is here already.`, "animal");
    Object.assign(animal, { away: undefined, place: play.ownerOf(animal)?.place });
    play.tell("summoned", say`${animal} is summoned.`, { public: true, tone: "good" });
    if (isDown(animal, play) || (animal.damage && boundAs(animal) === "steed")) heal(play, animal);
  },
});
