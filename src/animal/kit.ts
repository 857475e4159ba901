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

interface HandledAction<S extends Parts, F extends Fields, Result extends Rolled> extends PairAction<S, F, Result> {
  /** In place of `world.handlerFor`. */
  handlerOf?(world: World<S>, input: Values<F>): Handler<S>;
}

/** Its `fields` and `guards` add to the other action's, and the rest replace that one's. */
interface Wrapping<S extends Parts, Given> extends Partial<Omit<Action<S>, "guards" | "run">> {
  guards?(world: World<S>, input: Given): Reasons;
  /** `inner` does the other action, with this input or another. */
  run?(play: Play<S>, input: Given, inner: (input?: RawInput) => void, rolled: Rolled): void;
}

/** The contract's helpers, with shorter ways to say what most modules say. */
export class Kit<S extends Parts> extends ContractKit<S> {
  /** An action with the fields `animal` and `handler`, whose rules are given the owner for a handler who is left out. */
  handledAction<F extends Fields, Result extends Rolled = never>(
    handled: HandledAction<S, F, Result>,
  ): Omit<Action<S>, "takes"> & ActionRef<Input<F>> {
    const { handlerOf, guards, roll, starts, run, ...rest } = handled;
    const paired = (world: World<S>, raw: RawInput): Paired<S, F> => {
      const input = raw as Paired<S, F>;
      return { ...input, handler: handlerOf?.(world, input) ?? world.handlerFor(input.animal, input.handler) };
    };
    const whole: Action<S> = {
      ...(rest as unknown as Action<S>),
      guards: guards && ((world, input) => guards(world, paired(world, input))),
      roll: roll && ((world, input, roller) => roll(world, paired(world, input), roller)),
      starts: starts && ((world, input) => starts(world, paired(world, input))),
      run: (play, input, rolled) => run(play, paired(play, input), rolled as Result),
    };
    return whole as never;
  }

  /** A handled action that gains the two as inputs, and is refused while they are apart, down or starving. */
  pairAction<F extends Fields, Result extends Rolled = never>(action: PairAction<S, F, Result>): Declared<S, F> {
    return this.handledAction({
      ...action,
      fields: { animal: this.animal(), ...action.fields, handler: this.handler().optional() } as F,
      guards: (world, pair) => [...notReady(pair.animal, pair.handler, world), ...(action.guards?.(world, pair) ?? [])],
    }) as never;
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

  /** For a module's `wraps`. */
  wrap<Given = RawInput>({ fields, guards, run, ...others }: Wrapping<S, Given>): (inner: Action<S>) => Action<S> {
    return (inner) => {
      const whole: Action<S> = { ...inner, ...others, fields: { ...inner.fields, ...fields } };
      if (guards)
        whole.guards = (world, input) => [...(inner.guards?.(world, input) ?? []), ...guards(world, input as Given)];
      if (run)
        whole.run = (play, input, rolled) =>
          run(play, input as Given, (own = input) => inner.run(play, own, rolled), rolled);
      return whole;
    };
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
