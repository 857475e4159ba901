import { type ReactNode, useEffect, useState } from "react";

const SHOWN_FOR = 2_000;

/** A table shared over plain HTTP has no `navigator.clipboard`, so there the text goes by way of a copy event. */
async function copy(text: string): Promise<boolean> {
  if (isSecureContext)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/** Disabled until there is a text. */
export function CopyButton({ label, text }: { label: string; text: string | undefined }): ReactNode {
  const [said, setSaid] = useState<string>();
  useEffect(() => {
    const timer = said && setTimeout(() => setSaid(undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <button
      type="button"
      aria-live="polite"
      disabled={text === undefined}
      onClick={async () => setSaid((await copy(text ?? "")) ? "Copied" : "Could not copy")}
    >
      {said ?? label}
    </button>
  );
}
