import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { fold, number } from "../../basics/words.ts";
import { sharedAction } from "../../campaign/actions/shared.ts";
import type { Actions } from "../../campaign/contract/action.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { core } from "../../campaign/contract/kit.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Session } from "../../campaign/play/session.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Animal, Id, WrittenMoment } from "../../campaign/state/records.ts";
import { DAY, dayOf } from "../../campaign/state/time.ts";

export function momentsFor({ moments = [] }: Animal, player: Id | undefined): WrittenMoment[] {
  return player ? moments.filter(({ secret }) => !secret) : moments;
}

export const mayChange = ({ by }: WrittenMoment, player: Id | undefined): boolean => !player || by === player;

const fields = {
  text: field.text("What happened", { long: true }),
  date: field
    .date("Date", { early: true, when: "past" })
    .optional()
    .help("Left empty, today. It may be before the campaign."),
  when: field
    .name("When, in your own words")
    .optional()
    .help('Such as "As a cub". It is shown for the date; with no date, it was before the campaign.'),
  secret: field.flag("Only the GM can read it").advanced(),
};

/** One of an earlier day comes after all else on that day. */
function written(
  play: Session,
  { text, date, when, secret }: Values<typeof fields>,
  by: Id | undefined,
): WrittenMoment {
  if (secret && play.options.by) throw new InputError("Only the GM can keep a moment from the players.", "secret");
  const at = date === undefined ? (when ? undefined : play.now) : Math.min(play.now, (date + 1) * DAY - 1);
  return { text, at, when, by, secret: secret || undefined };
}

// A moment goes by its words, which a correction of the others leaves as they are. A number would come to mean another.
const which = {
  animal: core.animal(),
  moment: field.text("Which moment", { long: true }).help("Its words, or the first few of them."),
};

function momentsBeginning(words: string, animal: Animal, player: Id | undefined): WrittenMoment[] {
  const all = momentsFor(animal, player);
  const same = all.find(({ text }) => text === words);
  return same ? [same] : all.filter(({ text }) => fold(text).startsWith(fold(words)));
}

function momentMeant({ options: { by } }: Session, { animal, moment }: Values<typeof which>): WrittenMoment {
  const [meant, another] = momentsBeginning(moment, animal, by);
  if (!meant) throw new InputError(`No moment in the story of ${animal.name} begins so.`, "moment");
  if (another) throw new InputError("Several moments begin so. Give more of its words.", "moment");
  if (!mayChange(meant, by))
    throw new InputError("Only whoever wrote that moment, or the GM, can change it.", "moment");
  return meant;
}

function checkNew({ options: { by } }: Session, animal: Animal, words: string): void {
  if (momentsFor(animal, by).some(({ text }) => text === words))
    throw new InputError(
      `The story of ${animal.name} has that already. If it happened again, word it differently.`,
      "text",
    );
}

const hasOneToChange = (animal: Animal, { player }: World): boolean =>
  momentsFor(animal, player).some((one) => mayChange(one, player));

const ofAStory = { players: true, forDeparted: true };

/** The journal does not repeat the words, since they may later be changed or made secret. */
function tell(play: Session, animal: Animal, done: string, { secret }: WrittenMoment): void {
  play.tell("moment", say`A moment is ${done} the story of ${animal}.`, { public: !secret });
}

export const momentActions: Actions = {
  "add-moment": sharedAction({
    ...ofAStory,
    label: "Add a moment",
    summary: "Something to remember, in its story.",
    fields: { animal: core.animal(), ...fields },
    run(play, { animal, ...input }) {
      if (momentsFor(animal, play.options.by).length >= LIMITS.moments)
        throw new InputError(`A story holds at most ${number(LIMITS.moments)} written moments.`);
      checkNew(play, animal, input.text);
      const moment = written(play, input, play.options.by);
      animal.moments = [...(animal.moments ?? []), moment];
      tell(play, animal, "added to", moment);
    },
  }),

  "change-moment": sharedAction({
    ...ofAStory,
    label: "Change a moment",
    summary: "Put other words, or another date, in its place.",
    offered: hasOneToChange,
    fields: {
      ...which,
      moment: which.moment.advanced(),
      ...fields,
      text: fields.text.optional(),
      date: fields.date.help("It may be before the campaign."),
      secret: fields.secret.optional(),
    },
    form(world, { animal, moment }) {
      const { text, at, when, secret } = (animal && moment && momentsBeginning(moment, animal, world.player)[0]) || {};
      return { derived: { text, when, secret, date: at === undefined ? undefined : world.dayText(dayOf(at)) } };
    },
    run(play, input) {
      const old = momentMeant(play, input);
      // A new date takes the place of words for one.
      const { animal, date, text = old.text, secret = old.secret === true } = input;
      const when = input.when ?? (date === undefined ? old.when : undefined);
      if (text !== old.text) checkNew(play, animal, text);
      const fresh = written(play, { text, date, when, secret }, old.by);
      const moment = date === undefined ? { ...fresh, at: old.at } : fresh;
      animal.moments = animal.moments?.map((one) => (one === old ? moment : one));
      tell(play, animal, "changed in", moment);
    },
  }),

  "remove-moment": sharedAction({
    ...ofAStory,
    label: "Remove a moment",
    summary: "Take a written moment out of its story.",
    offered: hasOneToChange,
    fields: which,
    run(play, input) {
      const [{ animal }, old] = [input, momentMeant(play, input)];
      const others = animal.moments?.filter((one) => one !== old);
      animal.moments = others?.length ? others : undefined;
      tell(play, animal, "taken out of", old);
    },
  }),
};
