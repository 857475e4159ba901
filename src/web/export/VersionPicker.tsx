import type { ReactNode } from "react";
import { Segmented } from "../ui/Segmented.tsx";

const VERSIONS = { players: "Player's version", gm: "GM's version" } as const;

export type Version = keyof typeof VERSIONS;

export function VersionPicker({ value, onChange }: { value: Version; onChange(value: Version): void }): ReactNode {
  return (
    <div className="row">
      <Segmented label="Version" options={VERSIONS} value={value} onChange={onChange} />
      <span className={`small ${value === "gm" ? "warn" : "muted"}`}>
        {value === "gm" ? "It holds your secrets and notes." : "It holds no secrets."}
      </span>
    </div>
  );
}
