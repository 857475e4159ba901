import { type ReactNode, useState } from "react";
import { COLOUR_NAMES } from "../../animal/portraits/colours.ts";
import { PORTRAIT_ICONS, wordsFor } from "../../animal/portraits/icons.ts";
import { capitalised, fold } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import { useSending } from "../acting/use-sending.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/Notices.tsx";
import { Cropper } from "./Cropper.tsx";
import { type Crop, pictureOf, wholeOf } from "./cropping.ts";
import { PhotoSources } from "./PhotoSources.tsx";
import { colourStyle, iconHref, Portrait } from "./Portrait.tsx";
import { usePortraits } from "./PortraitsProvider.tsx";

interface Choice {
  label: string;
  icon: string;
  colour?: (typeof COLOUR_NAMES)[number];
  chosen: boolean;
  onPick(): void;
}

function Swatch({ label, icon, colour, chosen, onPick }: Choice): ReactNode {
  return (
    <button type="button" aria-label={label} title={label} aria-pressed={chosen} onClick={chosen ? undefined : onPick}>
      <svg className="portrait" style={colourStyle(colour)} viewBox="-110 -110 732 732" aria-hidden="true">
        <use href={iconHref(icon)} />
      </svg>
    </button>
  );
}

function Icons({ name, onPick }: { name: string; onPick(input: RawInput): void }): ReactNode {
  const { icon = "", colour, picture } = usePortraits()?.byName.get(name) ?? {};
  const [sought, setSought] = useState("");
  const found = PORTRAIT_ICONS.filter((one) => wordsFor(one).some((word) => word.includes(fold(sought))));
  return (
    <>
      <fieldset className="swatches" aria-label="Colours">
        {COLOUR_NAMES.map((one) => (
          <Swatch
            key={one}
            {...{ icon, colour: one, label: capitalised(one), chosen: one === colour && !picture }}
            onPick={() => onPick({ icon, colour: one })}
          />
        ))}
      </fieldset>
      <input
        type="search"
        aria-label="Find an icon"
        placeholder="Find an icon"
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      <fieldset className="swatches icons" aria-label="Icons">
        {found.map((one) => (
          <Swatch
            key={one}
            {...{ icon: one, colour, label: capitalised(wordsFor(one)[0] ?? one), chosen: one === icon && !picture }}
            onPick={() => onPick({ icon: one })}
          />
        ))}
        {found.length === 0 && <p className="muted">There is no icon of that.</p>}
      </fieldset>
    </>
  );
}

interface PictureDialogProps {
  name: string;
  kind?: string;
  /** A photograph that was chosen before it opened. */
  file?: File;
  onClose(): void;
}

/** An icon or a colour takes effect at once. A photograph waits for its crop: what is saved stays in the file for good. */
export default function PictureDialog({ name, kind, file, onClose }: PictureDialogProps): ReactNode {
  const { send, problem } = useSending();
  const [photo, setPhoto] = useState<{ photograph: ImageBitmap; crop: Crop }>();

  const hasPicture = usePortraits()?.byName.get(name)?.picture !== undefined;

  async function choose(input: RawInput): Promise<boolean> {
    const outcome = await send(doing("set-picture", { [kind ? "animal" : "handler"]: name, ...input }));
    if (outcome?.status === "needs-gm") onClose();
    return outcome?.status === "done";
  }

  async function finish(): Promise<void> {
    if (!photo || (await choose({ picture: pictureOf(photo.photograph, photo.crop) }))) onClose();
  }

  return (
    <Dialog title={`${name}'s picture`} subtitle={photo && "Drag and zoom to crop it."} onClose={onClose}>
      {photo && (
        <Cropper {...photo} onChange={(change) => setPhoto((was) => was && { ...was, crop: change(was.crop) })} />
      )}
      <div className="picture-now">
        {!photo && <Portrait name={name} kind={kind} size="large" />}
        <div className="stack">
          <PhotoSources
            first={file}
            onPhotograph={(photograph) => setPhoto({ photograph, crop: wholeOf(photograph) })}
          />
        </div>
      </div>
      <Problem>{problem?.message}</Problem>
      {!photo && <Icons name={name} onPick={choose} />}
      <div className="actions">
        {photo && (
          <button type="button" onClick={() => setPhoto(undefined)}>
            Not this one
          </button>
        )}
        {hasPicture && !photo && (
          <button type="button" onClick={() => choose({ reset: true })}>
            Remove the picture
          </button>
        )}
        <button type="button" className="primary" onClick={finish}>
          {photo ? "Keep this picture" : "Done"}
        </button>
      </div>
    </Dialog>
  );
}
