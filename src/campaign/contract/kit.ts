import type { Animal, Handler, Parts, Subject } from "../state/records.ts";
import type { Action, Rolled } from "./action.ts";
import type { ActionRef } from "./commands.ts";
import { Field, type Fields, type Input } from "./field.ts";
import type { Adding, Editing, Module, Questions } from "./module.ts";
import type { ProjectKind } from "./project.ts";
import type { Answer, Question } from "./question.ts";

const byId = ({ id }: Subject): { id: string } => ({ id });

/** A module with its own types erased, but for the questions, which type the library. */
export type Defined<Q> = Module & { readonly typedQuestions?: Q };

/** Helpers that carry one module's types into what it declares. */
export class Kit<S extends Parts> {
  animal(label: string = "Animal"): Field<Animal<S>, string | readonly string[]> {
    return new Field({ kind: "animal", label, required: true }, (raw, lookup) => lookup.animal(raw) as Animal<S>, byId);
  }

  animals(label: string = "Animals"): Field<Animal<S>[], string | readonly string[]> {
    return new Field(
      { kind: "list", label, required: true, of: this.animal().spec },
      (raw, lookup) => lookup.animals(raw) as Animal<S>[],
      (animals: Subject[]) => animals.map(byId),
    );
  }

  handler(label: string = "Handler"): Field<Handler<S>, string> {
    return new Field(
      { kind: "handler", label, required: true },
      (raw, lookup) => lookup.handler(raw) as Handler<S>,
      byId,
    );
  }

  /** What it returns also stands for the action in buttons and decisions, which then check their input. */
  action<F extends Fields, Result extends Rolled = never>(
    action: Action<S, F, Result>,
  ): Omit<Action<S>, "takes"> & ActionRef<Input<F>> {
    return action as never;
  }

  question<F extends Fields, A extends Answer>(question: Question<S, F, A>): Question<S, F, A> {
    return question;
  }

  project<Data, State = never, Outcome extends string = "done">(
    kind: ProjectKind<S, Data, State, Outcome>,
  ): ProjectKind<S, Data, State, Outcome> {
    return kind;
  }

  addAnimal<F extends Fields>(adding: Adding<S, F, Animal<S>>): Adding<S, Fields, Animal<S>> {
    return adding as never;
  }

  addHandler<F extends Fields>(adding: Adding<S, F, Handler<S>>): Adding<S, Fields, Handler<S>> {
    return adding as never;
  }

  editAnimal<F extends Fields>(editing: Editing<S, F, Animal<S>>): Editing<S, Fields, Animal<S>> {
    return editing as never;
  }

  editHandler<F extends Fields>(editing: Editing<S, F, Handler<S>>): Editing<S, Fields, Handler<S>> {
    return editing as never;
  }

  module<Q extends Partial<Record<keyof Questions, object>>>(
    module: Omit<Module<S>, "questions"> & { questions?: Q },
  ): Defined<Q> {
    return module as never;
  }
}

/** For what every ruleset shares. */
export const core: Kit<Parts> = new Kit();
