import { deferred } from "../ui/deferred.tsx";

export const ActionMenu = deferred(() => import("./ActionMenu.tsx"));
export const ActionForm = deferred(() => import("./ActionForm.tsx"));
export const EditDialog = deferred(() => import("../animals/EditDialog.tsx"));
export const HealthPad = deferred(() => import("../animals/HealthPad.tsx"));
export const AddDialog = deferred(() => import("../animals/AddDialog.tsx"));
