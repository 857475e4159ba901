import type { ReactNode } from "react";
import type { Health } from "../../campaign/views/overview.ts";
import { share } from "../blocks/block.ts";

export function HealthBar({ health: { current, maximum }, label }: { health: Health; label: string }): ReactNode {
  return (
    <span
      className={current * 2 > maximum ? "health-bar" : "health-bar low"}
      role="img"
      aria-label={`${label}: ${current} of ${maximum}`}
    >
      <span style={{ width: share(current, maximum) }} />
    </span>
  );
}
