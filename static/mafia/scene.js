/** How things stand at the fire, going by what has been told so far and no more. */

/** @import { TranscriptEntry } from "../shared/wire.js" */

/** @type {Record<string, string>} */
export const PARTS = { mafia: "Mafia", cop: "Cop", doctor: "Doctor", villager: "Villager" };

/** @param {TranscriptEntry[]} told */
export function sceneAfter(told) {
  const scene = {
    phase: "night",
    day: 0,
    /** @type {string | null} */
    accused: null,
    /** @type {Record<string, {part: string, by: string}>} */
    out: {},
    /** @type {Record<string, string>} */
    claims: {},
    /** @type {Record<string, boolean>} Whom the Cop has found to be Mafia, or not. */
    findings: {},
    /** @type {Record<string, string | null>} */
    pointing: {},
    /** @type {Record<string, string>} */
    votes: {},
  };
  for (const { event } of told) {
    if (event.kind === "phase") {
      Object.assign(scene, { phase: event.phase, day: event.day, accused: event.accused });
      if (event.phase !== "trial") Object.assign(scene, { pointing: {}, votes: {} });
    } else if (event.kind === "speech") {
      const claiming = ["claim", "contest", "unclaim"];
      for (const { act, part } of event.points.filter((it) => claiming.includes(it.act))) {
        if (part === "cop" || part === "doctor") scene.claims[event.seat] = part;
        else if (act === "unclaim" || part === "villager") delete scene.claims[event.seat];
      }
    } else if (event.kind === "nominations") scene.pointing = event.nominations;
    else if (event.kind === "vote") scene.votes[event.seat] = event.verdict;
    else if (event.kind === "finding") scene.findings[event.target] = event.mafia;
    else if (event.kind === "death") {
      scene.out[event.seat] = { part: event.part, by: event.by };
      Object.assign(scene, { accused: null, pointing: {}, votes: {} });
    } else if (event.kind === "end") scene.phase = "over";
  }
  return scene;
}
