import { type TransferHandler, transferHandlers } from "comlink";
import { InputError } from "../../basics/errors.ts";

interface Carried {
  message: string;
  field?: string;
  expected: boolean;
}

// Comlink would drop an InputError's class and field on the way out of the worker.
const thrown = transferHandlers.get("throw") as TransferHandler<{ value: unknown }, unknown>;

transferHandlers.set("throw", {
  canHandle: thrown.canHandle,
  serialize({ value }: { value: InputError }): [Carried, []] {
    const expected = value instanceof InputError;
    if (!expected) console.error(value);
    return [{ message: value.message, field: value.field, expected }, []];
  },
  deserialize({ message, field, expected }: Carried): never {
    throw expected ? new InputError(message, field) : new Error(message);
  },
} as TransferHandler<{ value: InputError }, Carried>);
