import { alike } from "../basics/alike.ts";
import { InputError } from "../basics/errors.ts";
import { capitalised, count, number } from "../basics/words.ts";
import { sharedAction } from "../campaign/actions/shared.ts";
import type { Actions } from "../campaign/contract/action.ts";
import { type Fields, readFields } from "../campaign/contract/field.ts";
import { field } from "../campaign/contract/fields.ts";
import { core } from "../campaign/contract/kit.ts";
import type { Due } from "../campaign/contract/module.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import { button, type Card } from "../campaign/contract/sheet.ts";
import type { Play, Telling, World } from "../campaign/contract/world.ts";
import { CampaignLookup } from "../campaign/play/lookup.ts";
import type { Session } from "../campaign/play/session.ts";
import { say } from "../campaign/state/phrase.ts";
import type { Animal, Parts, RawInput } from "../campaign/state/records.ts";
import { DAY, dayOf } from "../campaign/state/time.ts";
import { healthWording } from "./health.ts";

// A young animal has lesser figures, set as the GM could set them. Its adult ones are put by until it grows up.

export const growsUpField = field.date("Grows up on", { when: "future" }).optional();

/** Being older is no figure to grow out of. */
function figureFields({ editing }: Ruleset): Fields {
  const { age: _, ...fields } = editing.animal.fields;
  return fields;
}

function usualFigures(animal: Animal, world: World): RawInput {
  if (animal.young) return {};
  return Object.assign({}, ...world.ruleset.modules.map((module) => module.animal?.young?.(animal, world)));
}

/** Figures of a module that has since been switched off are passed over. */
function readFigures(play: Play, raw: RawInput): RawInput {
  const fields = Object.entries(figureFields(play.ruleset)).filter(([key]) => raw[key] !== undefined);
  const given = Object.fromEntries(fields.map(([key]) => [key, raw[key]]));
  return readFields(Object.fromEntries(fields), given, new CampaignLookup(play as Session, true));
}

/** Sets its figures, and words what that made of its size and health, if anything: "Now Medium, with 26 hit points." */
function setFigures(play: Play, animal: Animal, figures: RawInput): Telling["aside"] {
  const stature = () => [play.figure(animal, "size"), play.figure(animal, "health")] as const;
  const before = stature();
  play.ruleset.editing.animal.apply(play, animal, figures);
  const [size, health] = stature();
  if (alike(before, [size, health])) return undefined;
  const { label, public: audience } = healthWording(play.ruleset);
  const unit = label === label.toUpperCase() ? label : label.toLowerCase();
  const parts = [size && capitalised(size), health !== undefined && `with ${number(health)} ${unit}`];
  return { text: `Now ${parts.filter(Boolean).join(", ")}.`, public: health === undefined || audience };
}

export function makeYoung(play: Play, animal: Animal, growsUp: number | undefined, given: RawInput = {}): void {
  const { editing } = play.ruleset;
  const current: RawInput = editing.animal.current(animal, play);
  const figures = Object.entries({ ...readFigures(play, usualFigures(animal, play)), ...given }).filter(
    ([key, value]) => !alike(value, current[key]),
  );
  const [unknown] = figures.find(([key]) => current[key] === undefined) ?? [];
  if (unknown) throw new InputError(`${animal.name} has no such figure as an adult. Set that first.`, unknown);
  const adult = structuredClone(Object.fromEntries(figures.map(([key]) => [key, current[key]])));
  const until = growsUp === undefined ? animal.young?.until : growsUp * DAY;
  animal.young = { until, adult: { ...adult, ...animal.young?.adult } };
  const aside = setFigures(play, animal, Object.fromEntries(figures));
  const when = until === undefined ? "" : `, and grows up on ${play.date(until)}`;
  play.tell("young", say`${animal} is young${when}.`, { public: true, aside });
}

function growUp(play: Play, animal: Animal): void {
  if (!animal.young) throw new InputError(`${animal.name} is grown already.`, "animal");
  const { adult } = animal.young;
  animal.young = undefined;
  const aside = setFigures(play, animal, readFigures(play, adult));
  play.tell("grew-up", say`${animal} has grown up.`, { public: true, tone: "good", aside });
}

/** One whose day came while it was gone grows up as soon as time goes on. */
export function growingDues({ young }: Animal, { now }: World): Due<Parts, Animal>[] {
  if (young?.until === undefined) return [];
  return [{ at: Math.max(young.until, now), label: "Grows up", public: true, run: growUp }];
}

export function growingCards({ name: animal, young, gone }: Animal, world: World): Card[] {
  if (!young || gone) return [];
  const value = young.until === undefined ? "When the GM says" : world.date(young.until);
  const note =
    young.until === undefined ? undefined : `In ${count(Math.max(0, dayOf(young.until) - world.today), "day")}`;
  const items = [
    button("Grow up now", { name: "grow-up" }, { animal }),
    button("Change", { name: "set-young" }, { animal }, { form: true }),
  ];
  const blocks: Card["blocks"] = [
    { type: "stats", items: [{ label: "Grows up", value, note }] },
    { type: "buttons", items, public: false },
  ];
  return [{ title: "Still young", order: 50, public: true, blocks }];
}

export function growingActions(ruleset: Ruleset): Actions {
  const figures = Object.entries(figureFields(ruleset)).map(([key, one]) => [key, one.advanced()]);
  return {
    "set-young": sharedAction({
      label: "Mark it as young",
      summary: "It has lesser figures until it grows up into those that it has now.",
      gmOnly: true,
      fields: {
        animal: core.animal(),
        growsUp: growsUpField.help('A date, or "in 6 months". Left empty, when you say.'),
        ...(Object.fromEntries(figures) as object),
      },
      form: (world, { animal }) => ({
        derived: animal && { ...ruleset.editing.animal.current(animal, world), ...usualFigures(animal, world) },
      }),
      run: (play, { animal, growsUp, ...given }) => makeYoung(play, animal, growsUp, given),
    }),

    "grow-up": sharedAction({
      label: "Grow up",
      summary: "A young animal takes on its adult figures now.",
      offered: ({ young }) => young !== undefined,
      fields: { animal: core.animal() },
      run: (play, { animal }) => growUp(play, animal),
    }),
  };
}
