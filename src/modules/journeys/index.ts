import { Kit } from "../../kit.ts";

export const journeys = new Kit().module({ id: "journeys", version: 1 });
