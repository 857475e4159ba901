import { type ReactNode, useState } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import { Cropper } from "./Cropper.tsx";
import { type Crop, pictureOf, wholeOf } from "./cropping.ts";
import { PhotoSources } from "./PhotoSources.tsx";

/** A form's input for a picture. Its value is the picture as a campaign keeps it. */
export default function PictureField({
  value,
  onChange,
}: {
  value: unknown;
  onChange(value: unknown): void;
}): ReactNode {
  const [photograph, setPhotograph] = useState<ImageBitmap>();
  const [crop, setCrop] = useState<Crop>();
  const [cropping, setCropping] = useState(false);

  function takeIn(taken: ImageBitmap): void {
    setPhotograph(taken);
    setCrop(wholeOf(taken));
    onChange(pictureOf(taken, wholeOf(taken)));
  }

  if (typeof value !== "string" || !value) return <PhotoSources onPhotograph={takeIn} />;
  return (
    <div className="row">
      <img className="portrait large" src={value} alt="As chosen" />
      {photograph && (
        <button type="button" onClick={() => setCropping(true)}>
          Crop
        </button>
      )}
      <button type="button" onClick={() => onChange(undefined)}>
        Remove
      </button>
      {cropping && photograph && crop && (
        <Dialog title="Crop the picture" onClose={() => setCropping(false)}>
          <Cropper photograph={photograph} crop={crop} onChange={(change) => setCrop((was) => was && change(was))} />
          <div className="actions">
            <button
              type="button"
              className="primary"
              onClick={() => {
                onChange(pictureOf(photograph, crop));
                setCropping(false);
              }}
            >
              Keep this crop
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
