import type { ReactNode } from "react";
import type { Health } from "../../campaign/views/overview.ts";
import { Bar } from "../ui/Bar.tsx";

export function HealthBar({ health: { current, maximum }, label }: { health: Health; label: string }): ReactNode {
  return (
    <Bar
      filled={current}
      of={maximum}
      tone={current * 2 > maximum ? "good" : "bad"}
      label={label}
      className="health-bar"
    />
  );
}
