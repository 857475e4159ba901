import { Kit } from "../../kit.ts";

export const aging = new Kit().module({ id: "aging", version: 1 });
