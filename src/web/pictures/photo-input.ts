import type { ComponentProps } from "react";

/** For an input that opens the device's pictures, and is seen only through its label. */
export function photoInput(onFile: (file: File) => void): ComponentProps<"input"> {
  return {
    type: "file",
    accept: "image/*",
    className: "visually-hidden",
    onChange({ target }) {
      const file = target.files?.[0];
      if (file) onFile(file);
      // So that the same file can be chosen again.
      target.value = "";
    },
  };
}
