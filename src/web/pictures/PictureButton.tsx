import { type ReactNode, useState } from "react";
import { deferred } from "../ui/deferred.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Portrait } from "./Portrait.tsx";
import { photoInput } from "./photo-input.ts";

const PictureDialog = deferred(() => import("./PictureDialog.tsx"));

interface PictureButtonProps {
  name: string;
  /** A handler has none. */
  kind?: string;
  /** It fills its parent, which must be positioned. */
  banner?: boolean;
}

/** Someone's portrait, which a tap changes. A banner's camera goes straight to the device's pictures. */
export function PictureButton({ name, kind, banner }: PictureButtonProps): ReactNode {
  const [open, setOpen] = useState<{ file?: File }>();
  return (
    <>
      <button
        type="button"
        className={banner ? "picture-button whole" : "picture-button"}
        aria-label={`Change the picture of ${name}`}
        onClick={() => setOpen({})}
      >
        <Portrait name={name} kind={kind} size={banner ? "cover" : "large"} />
        {!banner && <Icon name="camera" />}
      </button>
      {banner && (
        <label className="banner-camera no-print" title="Choose a photo">
          <input {...photoInput((file) => setOpen({ file }))} aria-label={`Choose a photo of ${name}`} />
          <Icon name="camera" />
        </label>
      )}
      {open && <PictureDialog name={name} kind={kind} file={open.file} onClose={() => setOpen(undefined)} />}
    </>
  );
}
