import { camel } from "../basics/words.ts";
import type { Action, FormHelp, Rolled } from "../campaign/contract/action.ts";
import type { ActionRef } from "../campaign/contract/commands.ts";
import { allOptional, type Fields, type Input, type Values } from "../campaign/contract/field.ts";
import { Kit as ContractKit } from "../campaign/contract/kit.ts";
import type { SubjectRules } from "../campaign/contract/module.ts";
import type { ProjectKind, Work } from "../campaign/contract/project.ts";
import type { Reasons } from "../campaign/contract/reasons.ts";
import type { Play, World } from "../campaign/contract/world.ts";
import { say } from "../campaign/state/phrase.ts";
import type { Animal, Handler, Parts, RawInput } from "../campaign/state/records.ts";
import { schemaOf } from "../campaign/state/schema.ts";
import type { Roller } from "../dice/roller.ts";
import { startProject, workOf } from "./projects/work.ts";
import { notReady } from "./readiness.ts";

/** An action's own inputs, with the two whom it concerns. */
export type Paired<S extends Parts, F extends Fields> = Values<F> & { animal: Animal<S>; handler: Handler<S> };

type Declared<S extends Parts, F extends Fields> = Omit<Action<S>, "takes"> &
  ActionRef<Input<F> & { animal: string | readonly string[]; handler?: string }>;

interface PairAction<S extends Parts, F extends Fields, Result extends Rolled>
  extends Omit<Action<S, F>, "form" | "guards" | "roll" | "starts" | "run"> {
  form?(world: World<S>, input: Partial<Paired<S, F>>): FormHelp;
  guards?(world: World<S>, input: Paired<S, F>): Reasons;
  roll?(world: World<S>, input: Paired<S, F>, roller: Roller): Result;
  starts?(world: World<S>, input: Paired<S, F>): Work<S>;
  run(play: Play<S>, input: Paired<S, F>, rolled: Result): void;
}

interface ProjectAction<S extends Parts, F extends Fields, Data>
  extends Omit<PairAction<S, F, never>, "outcomes" | "roll" | "starts" | "run"> {
  kind: ProjectKind<S, Data>;
  data(world: World<S>, input: Paired<S, F>): Data;
  /** Of the project, for its card: "Training". */
  title(data: Data): string;
  /** Whatever else changes as it begins. */
  begun?(play: Play<S>, input: Paired<S, F>): void;
}

/** The contract's helpers, with shorter ways to say what most modules say. */
export class Kit<S extends Parts> extends ContractKit<S> {
  /**
   * An action in which a handler works with an animal. It gains both as inputs, takes the owner for a handler who is left
   * out, and is refused while the two are apart, down or starving.
   */
  pairAction<F extends Fields, Result extends Rolled = never>(action: PairAction<S, F, Result>): Declared<S, F> {
    const { fields, guards, roll, starts, run } = action;
    const paired = (world: World<S>, input: RawInput): Paired<S, F> => {
      const { animal, handler } = input as Paired<S, F>;
      return { ...(input as Paired<S, F>), handler: world.handlerFor(animal, handler) };
    };
    const whole: Action<S> = {
      ...(action as unknown as Action<S>),
      fields: { animal: this.animal(), ...fields, handler: this.handler().optional() },
      guards(world, input) {
        const pair = paired(world, input);
        return [...notReady(pair.animal, pair.handler, world), ...(guards?.(world, pair) ?? [])];
      },
      roll: roll && ((world, input, roller) => roll(world, paired(world, input), roller)),
      starts: starts && ((world, input) => starts(world, paired(world, input))),
      run: (play, input, rolled) => run(play, paired(play, input), rolled as Result),
    };
    return whole as never;
  }

  /** A pair action that begins a project, of which an animal has one at a time. */
  projectAction<F extends Fields, Data>(action: ProjectAction<S, F, Data>): Declared<S, F> {
    const { kind, data, title, begun, guards, offered, ...rest } = action;
    const starts = (world: World<S>, input: Paired<S, F>): Work<S, Data> => {
      return { kind, animal: input.animal, handler: input.handler, data: data(world, input) };
    };
    return this.pairAction({
      ...rest,
      offered: (animal, world) => !workOf(animal, kind, world) && offered?.(animal, world) !== false,
      guards(world, input) {
        const busy = workOf(input.animal, kind, world)?.project.title;
        return [
          busy !== undefined && `${input.animal.name} is already busy: ${busy}.`,
          ...(guards?.(world, input) ?? []),
        ];
      },
      starts,
      run(play, input) {
        const work = starts(play, input);
        const what = title(work.data);
        startProject(play, work, what);
        play.tell(kind.name, say`${work.handler} sets to work with ${work.animal}: ${what}.`, { public: true });
        begun?.(play, input);
      },
    });
  }

  /** For a part of a record that is just these fields' values: its schema, and the forms that add and overrule it. */
  plainPart<Who extends Animal<S> | Handler<S>>(
    id: string,
    fields: Fields,
  ): Required<Pick<SubjectRules<S, Who>, "schema" | "add" | "edit">> {
    const partOf = (who: Who): RawInput => (who as unknown as Record<string, RawInput>)[camel(id)] as RawInput;
    return {
      schema: schemaOf(fields),
      add: { fields, create: (_, __, input) => structuredClone(input) },
      edit: {
        fields: allOptional(fields),
        current: partOf,
        apply: (_, who, input) => Object.assign(partOf(who), input),
      },
    };
  }
}

/** Whether an action for this animal must ask which handler does it, so that its button should open the form. */
export function asksHandler<S extends Parts>(animal: Animal<S>, world: World<S>): boolean {
  return !world.player && !world.ownerOf(animal) && world.handlers().length !== 1;
}
