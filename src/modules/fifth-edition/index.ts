import { Kit } from "../../kit.ts";

export const fifthEdition = new Kit().module({ id: "fifth-edition", version: 1 });
