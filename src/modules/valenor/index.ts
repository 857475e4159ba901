import { Kit } from "../../kit.ts";

export const valenor = new Kit().module({ id: "valenor", version: 1 });
