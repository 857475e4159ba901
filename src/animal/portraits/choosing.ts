import { InputError } from "../../basics/errors.ts";
import { didYouMean } from "../../basics/words.ts";
import { animalOrHandler, sharedAction, theSubject } from "../../campaign/actions/shared.ts";
import type { Action } from "../../campaign/contract/action.ts";
import { Field, Misread } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Subject } from "../../campaign/state/records.ts";
import { COLOUR_NAMES } from "./colours.ts";
import { iconNamed, PORTRAIT_ICONS, wordsFor } from "./icons.ts";
import { idOfPicture, pictureField } from "./picture.ts";

const iconField = new Field<string, string>({ kind: "text", label: "Icon", required: true }, (raw) => {
  const typed = String(raw).slice(0, 60);
  const icon = iconNamed(typed);
  if (icon) return icon;
  const mend = didYouMean(typed, PORTRAIT_ICONS.flatMap(wordsFor));
  throw new Misread(`must name a kind of creature, such as wolf; there is none for "${typed}".${mend}`);
});

/** For a new animal or handler. */
export function givePicture(who: Subject, picture: string | undefined): void {
  if (picture) who.portrait = { picture: idOfPicture(picture) };
}

export const setPicture: Action = sharedAction({
  label: "Change the picture",
  summary: "A picture of your own, or an icon on a colour.",
  players: true,
  forDeparted: true,
  fields: {
    ...animalOrHandler,
    picture: pictureField.optional(),
    icon: iconField.optional().help("A kind of creature, such as fox. It takes a picture's place."),
    colour: field.choice("Colour", COLOUR_NAMES).optional(),
    reset: field.flag("Go back to the icon of its kind"),
  },
  run(play, { picture, icon, colour, reset, ...named }) {
    const who = theSubject(named);
    if (!(picture || icon || colour || reset)) throw new InputError("Give a picture, an icon or a colour.", "picture");
    const was = reset ? undefined : who.portrait;
    const portrait = {
      picture: picture ? idOfPicture(picture) : icon ? undefined : was?.picture,
      icon: icon ?? was?.icon,
      colour: colour ?? was?.colour,
    };
    who.portrait = Object.values(portrait).some(Boolean) ? portrait : undefined;
    const what = picture ? "a new picture" : icon ? "a new icon" : colour ? "a new colour" : "the usual icon again";
    play.tell("pictured", say`${who} has ${what}.`, { public: true });
  },
});
