import { Component, type ReactNode } from "react";
import { messageOf } from "../state/query.ts";
import { Problem } from "../ui/Notices.tsx";

/** Keeps a screen that fails to load or to draw from taking the whole app with it. */
export class Boundary extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError(fault: unknown): { problem: string } {
    return { problem: messageOf(fault) };
  }

  override render(): ReactNode {
    if (this.state.problem === undefined) return this.props.children;
    return (
      <div className="screen">
        <h1>This screen could not be shown</h1>
        <p>Everything that was saved is safe.</p>
        <Problem>{this.state.problem}</Problem>
        <div className="row">
          <button type="button" className="primary" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
      </div>
    );
  }
}
