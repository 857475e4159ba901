import { type ReactNode, useState } from "react";
import { deferred } from "../ui/deferred.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Portrait } from "./Portrait.tsx";

const PictureDialog = deferred(() => import("./PictureDialog.tsx"));

interface PictureButtonProps {
  name: string;
  /** A handler has none. */
  kind?: string;
  /** It fills its parent, which must be positioned. */
  banner?: boolean;
}

/** Someone's portrait, which a tap changes. */
export function PictureButton({ name, kind, banner }: PictureButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={banner ? "picture-button whole" : "picture-button"}
        aria-label={`Change the picture of ${name}`}
        onClick={() => setOpen(true)}
      >
        <Portrait name={name} kind={kind} size={banner ? "cover" : "large"} />
        <Icon name="camera" />
      </button>
      {open && <PictureDialog name={name} kind={kind} onClose={() => setOpen(false)} />}
    </>
  );
}
