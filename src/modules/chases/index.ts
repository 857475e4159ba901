import { Kit } from "../../kit.ts";

export const chases = new Kit().module({ id: "chases", version: 1 });
