/** Bad input or an unusable file. The message names the cause and the mend. */
export class InputError extends Error {
  override name = "InputError";

  /** `field` is the input at fault, so that a form can point at it. */
  constructor(
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** The rules say no. The GM can always overrule. */
export class Refusal extends Error {
  override name = "Refusal";

  /** `open` is true when a player may read every reason. */
  constructor(
    readonly reasons: readonly string[],
    readonly open: boolean = false,
  ) {
    super(reasons.join(" "));
  }
}

/** Does `work`, and lays any bad input that it meets at this field. */
export function forField<Result>(field: string, work: () => Result): Result {
  try {
    return work();
  } catch (fault) {
    throw fault instanceof InputError ? new InputError(fault.message, field) : fault;
  }
}

/** The result of `work`, or the fault in its input. */
export function orFault<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (fault) {
    if (fault instanceof InputError) return fault;
    throw fault;
  }
}
