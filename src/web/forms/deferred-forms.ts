import { deferred } from "../ui/deferred.tsx";

export const ActionMenu = deferred(() => import("./ActionMenu.tsx"));
export const ActionForm = deferred(() => import("./ActionForm.tsx"));
