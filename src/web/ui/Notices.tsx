import type { ReactNode } from "react";
import type { Tone } from "../../campaign/contract/sheet.ts";
import { Icon, type IconName } from "./Icon.tsx";

/** Stands where there is nothing yet, and says what to do next. */
export function Empty(props: { title: string; icon?: IconName; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <Icon name={props.icon ?? "animals"} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

export function Problem({ children }: { children?: ReactNode }): ReactNode {
  return (
    children && (
      <div className="banner bad" role="alert">
        {children}
      </div>
    )
  );
}

/** Appears only if the wait is long enough to notice. */
export function Loading({ label = "Loading…" }: { label?: string }): ReactNode {
  return (
    <p className="loading" role="status">
      {label}
    </p>
  );
}

/** What a screen shows until its view has come. */
export function Pending({ error }: { error?: string }): ReactNode {
  return error ? <Problem>{error}</Problem> : <Loading />;
}

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

/** Marks, for the GM, what players do not see. */
export function SecretMark({ when }: { when: boolean | undefined }): ReactNode {
  return (
    when && (
      <span className="secret" role="img" aria-label="GM only" title="Players do not see this">
        <Icon name="secret" />
      </span>
    )
  );
}
