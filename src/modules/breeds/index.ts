import { Kit } from "../../kit.ts";

export const breeds = new Kit().module({ id: "breeds", version: 1 });
