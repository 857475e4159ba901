import { type ReactNode, useState } from "react";
import { deferred } from "./deferred.tsx";

const ExportDialog = deferred(() => import("../export/ExportDialog.tsx"));

export function ExportButton({
  className,
  ...props
}: {
  what: "sheet" | "ledger" | "journal";
  name?: string;
  className?: string;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        Export
      </button>
      {open && <ExportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
