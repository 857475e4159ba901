import { type ReactNode, useState } from "react";
import { listed } from "../../basics/words.ts";
import type { TreeNode } from "../../campaign/contract/sheet.ts";
import { Icon } from "../ui/Icon.tsx";
import { Badge, SecretMark } from "../ui/Notices.tsx";
import { Buttons } from "./Buttons.tsx";
import "./tree.css";
import type { BlockProps } from "./block.ts";

const STATES = {
  known: { words: "known", tone: "good" },
  learning: { words: "learning", tone: "warn" },
  open: { words: "can be learned", tone: "plain" },
  locked: { words: "locked", tone: "plain" },
  never: { words: "never", tone: "bad" },
} as const;

/** Each node that needs no other, with all that follow from it. A node with several needs follows its first. */
function branchesOf(nodes: readonly TreeNode[]): { node: TreeNode; joint?: string }[][] {
  const labels = new Set(nodes.map(({ label }) => label));
  const parentOf = ({ needs }: TreeNode): string | undefined => needs?.find((need) => labels.has(need));
  const placed = new Set<TreeNode>();
  const grow = (node: TreeNode, joint?: string): { node: TreeNode; joint?: string }[] => {
    if (placed.has(node)) return [];
    placed.add(node);
    const next = nodes.filter((other) => parentOf(other) === node.label);
    return [{ node, joint }, ...next.flatMap((other, index) => grow(other, index === 0 ? "→" : "·"))];
  };
  // Nodes that need one another in a ring have no root, and come last.
  return [...nodes.filter((node) => !parentOf(node)), ...nodes]
    .map((node) => grow(node))
    .filter((branch) => branch.length > 0);
}

/** Things to learn. A tap on one tells what it does, and offers its action. */
export function Tree({ block, still }: BlockProps<"tree">): ReactNode {
  const [label, setLabel] = useState<string>();
  const chosen = block.items.find((node) => node.label === label);
  const face = (node: TreeNode): ReactNode => (
    <>
      {node.state === "known" && <Icon name="check" />}
      {node.state === "learning" && <Icon name="forecast" />}
      {node.label}
      <span className="visually-hidden"> ({STATES[node.state].words})</span>
      <SecretMark when={node.public === false} />
    </>
  );
  return (
    <>
      <ul className="tree">
        {branchesOf(block.items).map((branch) => (
          <li key={branch[0]?.node.label}>
            {branch.map(({ node, joint }) => (
              <span key={node.label}>
                {joint && <span aria-hidden="true">{joint}</span>}
                {still ? (
                  <span className={`node ${node.state}`}>{face(node)}</span>
                ) : (
                  <button
                    type="button"
                    className={`node ${node.state}`}
                    title={node.note}
                    aria-pressed={node === chosen}
                    onClick={() => setLabel(node === chosen ? undefined : node.label)}
                  >
                    {face(node)}
                  </button>
                )}
              </span>
            ))}
          </li>
        ))}
      </ul>
      {chosen && (
        <div key={chosen.label} className="node-detail" ref={reveal}>
          <div>
            <b>{chosen.label}</b> <Badge tone={STATES[chosen.state].tone}>{STATES[chosen.state].words}</Badge>
            <p>{chosen.note}</p>
            {chosen.needs?.[0] && <p className="muted small">Comes after {listed(chosen.needs)}.</p>}
          </div>
          {chosen.button && <Buttons buttons={[{ ...chosen.button, primary: chosen.state !== "locked" }]} />}
        </div>
      )}
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
