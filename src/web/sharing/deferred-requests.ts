import { deferred } from "../ui/deferred.tsx";

export const Requests = deferred(() => import("./Requests.tsx"));
