import { Temporal, toTemporalInstant } from "temporal-polyfill/full/implementation";
import type { Dictionary } from "../intrinsics.ts";

export function install(): Dictionary {
  return { Temporal, "Date.toTemporalInstant": toTemporalInstant };
}
