// How a document's scripts have fared, by the engine's incidents.
import type { Incident } from "../../../engine/incidents.ts";
import { tellsOfLack } from "../../driver/incident-notes.ts";
import type { ScriptsFate } from "../../driver/page-driver.ts";

type Fate = Omit<ScriptsFate, "ms">;

export const UNTROUBLED: Fate = { hasThrown: false, ranOutOfTime: false, lacksFeature: false, lostRequest: false };

export function fateAfter(fate: Fate, incident: Incident): Fate {
  if (incident.kind === "script-error")
    return { ...fate, hasThrown: true, lacksFeature: fate.lacksFeature || tellsOfLack(incident.message) };
  if (incident.kind === "scripts-stopped" && incident.reason === "time") return { ...fate, ranOutOfTime: true };
  const isLoss = incident.kind === "request-failed" && incident.matters && incident.destination !== "style";
  return isLoss ? { ...fate, lostRequest: true } : fate;
}
