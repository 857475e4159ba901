import type { Standing } from "../../campaign/contract/module.ts";
import type { Work } from "../../campaign/contract/project.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import {
  type Block,
  type Button,
  button,
  type Card,
  type Chance,
  PROJECT_ORDER,
} from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Parts, Project } from "../../campaign/state/records.ts";
import { isPaused } from "./actions.ts";

/** "day 20" within a sentence; a named month keeps its capital. */
export function dayName<S extends Parts>(world: World<S>, at: number): string {
  return world.date(at).replace(/^Day/, "day");
}

/** For a list: "Taming", or that it stands still. */
export function projectBadge(project: Project, label: string = project.title): Pick<Standing, "badge" | "tone"> {
  const still = project.waits?.cause === "busy" ? "Queued" : project.waits ? "Waiting" : "Paused";
  return { badge: project.pausedAt === undefined ? label : still, tone: "warn" };
}

/** A project under way: the module's own blocks, then when its next step falls or why it waits, and the button that brings it on. */
export function projectCard<S extends Parts, Data>(
  { kind, animal, handler, project }: Work<S, Data> & { project: Project },
  world: World<S>,
  blocks: Block[],
  /** That its next step goes well. */
  chance?: Chance,
): Card {
  const { title, waits, nextAt, pausedAt } = project;
  const next: Button = isPaused(project)
    ? button("Resume", SHARED.resume, { animal: animal.name, project: kind.name })
    : {
        label: kind.nextLabel,
        command: { type: "advance", span: Math.max(1, nextAt - world.now) },
        rolls: kind.process !== undefined,
        chance,
      };
  const standing: Block[] = waits
    ? [{ type: "text", text: waits.why, tone: "warn", public: waits.cause !== "rules" }]
    : [{ type: "buttons", items: [{ ...next, primary: true }], public: false }];
  if (pausedAt === undefined)
    standing.unshift({
      type: "text",
      text: `Next ${kind.next} on ${dayName(world, nextAt)}.`,
      public: kind.public ?? false,
    });
  return {
    title: handler ? `${title} with ${handler.name}` : title,
    subtitle: pausedAt === undefined ? undefined : projectBadge(project).badge.toLowerCase(),
    order: PROJECT_ORDER,
    public: true,
    blocks: [...blocks, ...standing],
  };
}
