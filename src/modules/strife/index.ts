import { Kit } from "../../kit.ts";

export const strife = new Kit().module({ id: "strife", version: 1 });
