import "./styles/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/tables.css";
import "./styles/controls.css";
import "./shell/like-react.ts";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { connect } from "./connection/connect.ts";
import { useStatus } from "./connection/status.ts";
import { App, resumePlace } from "./shell/App.tsx";
import { Boundary } from "./shell/Boundary.tsx";
import { applyTheme } from "./shell/theme.ts";
import { messageOf } from "./state/query.ts";
import { Empty } from "./ui/Notices.tsx";

applyTheme();
const root = createRoot(document.getElementById("app") as HTMLElement);

/** Nothing, unless the server fails to answer. */
function Starting(): ReactNode {
  if (useStatus().link !== "down") return undefined;
  return (
    <main className="screen">
      <h1>Menagerie</h1>
      <Empty title="Waiting for the GM's computer">
        <p role="status">It cannot be reached, or sharing is switched off. This page will go on by itself.</p>
      </Empty>
    </main>
  );
}

async function start(): Promise<void> {
  root.render(<Starting />);
  const connection = await connect();
  await resumePlace(connection);
  root.render(
    <Boundary>
      <App connection={connection} />
    </Boundary>,
  );
}

start().catch((fault) => {
  root.render(
    <main className="screen">
      <h1>Menagerie</h1>
      <Empty title="The app cannot start">
        <p role="alert">{messageOf(fault)}</p>
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
      </Empty>
    </main>,
  );
});
