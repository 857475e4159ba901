import { type ReactNode, useEffect, useRef } from "react";
import { ConnectionStatus } from "../connection/ConnectionStatus.tsx";
import { useRoute } from "../state/route.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { Boundary } from "./Boundary.tsx";
import { Navigation } from "./Navigation.tsx";
import { SCREENS } from "./screens.tsx";
import { useKeptFocus } from "./use-kept-focus.ts";
import "./shell.css";
import "./panels.css";

interface FrameProps {
  header?: ReactNode;
  notices?: ReactNode;
  /** It is not yet known which screens there are. */
  bare?: boolean;
  children: ReactNode;
}

/** The rail or the tabs, the header, and the screen between them. */
export function Frame({ header, notices, bare, children }: FrameProps): ReactNode {
  const { screen, rest } = useRoute();
  const name = useCampaignIfAny()?.overview.name;
  const main = useRef<HTMLElement>(null);
  const title = [(screen === "animals" && rest[0]) || SCREENS[screen]?.label, name, "Menagerie"];
  const [path, heading] = [[screen, ...rest].join("/"), title.filter(Boolean).join(" · ")];
  useEffect(() => {
    document.title = heading;
  }, [heading]);
  useEffect(() => {
    if (path && scrollY > 0) scrollTo(0, 0);
  }, [path]);
  useKeptFocus();

  return (
    <div className="frame">
      <Navigation bare={bare} onSkip={() => main.current?.focus()} />
      <div className="desk">
        {header}
        <main ref={main} tabIndex={-1}>
          <div className="notices no-print">
            <ConnectionStatus />

            {notices}
          </div>
          <Boundary key={screen}>{children}</Boundary>
        </main>
      </div>
    </div>
  );
}
