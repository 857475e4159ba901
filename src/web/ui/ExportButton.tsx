import { lazy, type ReactNode, Suspense, useState } from "react";

const ExportDialog = lazy(() => import("../export/ExportDialog.tsx"));

export function ExportButton(props: { what: "sheet" | "ledger" | "journal"; name?: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Export
      </button>
      <Suspense>{open && <ExportDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
