import { Kit } from "../../kit.ts";

export const shadowrun = new Kit().module({ id: "shadowrun", version: 1 });
