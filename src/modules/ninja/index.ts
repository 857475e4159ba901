import { Kit } from "../../kit.ts";

export const ninja = new Kit().module({ id: "ninja", version: 1 });
