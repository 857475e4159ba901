import { type ComponentType, lazy } from "react";

const found = import.meta.glob<{ default: ComponentType<Record<string, unknown>> }>([
  "../{odds,rules,import,print,forecast}/*Screen.tsx",
  "../export/ExportDialog.tsx",
  "../sharing/{Sharing,Requests}.tsx",
  "../backup/{BackupStatus,OpenFile}.tsx",
  "../connection/ConnectionStatus.tsx",
]);

export function part(path: string): ComponentType<Record<string, unknown>> {
  const load = found[`../${path}.tsx`];
  return load ? lazy(load) : () => null;
}
