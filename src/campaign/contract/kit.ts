import type { Animal, Handler, Parts, Subject } from "../state/records.ts";
import { Field, type Fields } from "./field.ts";
import type { Answer, Question } from "./question.ts";
import type { Action, AnimalCreation, Editing, HandlerCreation, Questions, Ruleset } from "./ruleset.ts";

const byId = ({ id }: Subject): { id: string } => ({ id });

/** A ruleset with its own types erased, but for the questions, which type the library. */
export type Defined<Q> = Omit<Ruleset, "questions"> & { questions: Questions; readonly typedQuestions?: Q };

/** Helpers that carry one ruleset's types into what it declares. */
export class Kit<S extends Parts> {
  animal(label: string = "Animal"): Field<Animal<S>, string> {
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

  action<F extends Fields>(action: Action<S, F>): Action<S> {
    return action as unknown as Action<S>;
  }

  question<F extends Fields, A extends Answer>(question: Question<S, F, A>): Question<S, F, A> {
    return question;
  }

  addAnimal<F extends Fields>(creation: AnimalCreation<S, F>): AnimalCreation<S> {
    return creation as unknown as AnimalCreation<S>;
  }

  addHandler<F extends Fields>(creation: HandlerCreation<S, F>): HandlerCreation<S> {
    return creation as unknown as HandlerCreation<S>;
  }

  editAnimal<F extends Fields>(editing: Editing<S, F, Animal<S>>): Ruleset<S>["animal"]["edit"] {
    return editing as unknown as Ruleset<S>["animal"]["edit"];
  }

  editHandler<F extends Fields>(editing: Editing<S, F, Handler<S>>): Ruleset<S>["handler"]["edit"] {
    return editing as unknown as Ruleset<S>["handler"]["edit"];
  }

  ruleset<Q extends Record<keyof Questions, object>>(
    ruleset: Omit<Ruleset<S>, "questions"> & { questions: Q },
  ): Defined<Q> {
    return ruleset as unknown as Defined<Q>;
  }
}

/** For the actions that every ruleset shares. */
export const core: Kit<Parts> = new Kit();
