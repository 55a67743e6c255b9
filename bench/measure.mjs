// Runs each measure in turn, and gives the results that are saved as JSON.
import { BROWSERS, READERS } from "./engines/catalogue.mjs";
import { measureColdStart } from "./measures/cold-start.mjs";
import { measureGrowth } from "./measures/growth.mjs";
import { AT_ONCE, measureLoad, OPEN_SESSIONS } from "./measures/load.mjs";
import { describeMachine } from "./measures/machine.mjs";
import { measureVisits } from "./measures/visits.mjs";

async function announced(what, measure) {
  const began = performance.now();
  process.stderr.write(`Measuring ${what}… `);
  const rows = await measure();
  process.stderr.write(`${Math.round((performance.now() - began) / 1000)} s\n`);
  return rows;
}

/** Measures further each engine that was right on one of these sites. A wrong one keeps its verdict. */
async function followUp(visits, sites, measure) {
  const rows = [];
  for (const site of sites) {
    for (const row of visits.filter((visit) => visit.site === site.name)) {
      rows.push(row.wrong ? row : await measure(site, row.engine, row.first.ms));
    }
  }
  return rows;
}

export async function measureAll(sites, { engines, runs, skip }) {
  const machine = describeMachine(engines.includes("chromium"));
  const among = (group) => engines.filter((name) => group.includes(name));
  const extra = (name, measure) => (skip.includes(name) ? [] : announced(name, measure));
  const firstPages = sites.filter((site) => site.readable).map((site) => ({ ...site, steps: site.steps.slice(0, 1) }));
  const loadSite = sites.find(({ name }) => name === "react") ?? sites[0];
  const scalable = sites.filter((site) => site.tenfold);

  const visits = await announced("visits", () => measureVisits(sites, among(BROWSERS), runs));
  const reading = await announced("reading", () => measureVisits(firstPages, among(READERS), runs));
  const load = await extra("load", () => followUp(visits, [loadSite], measureLoad));
  const growth = await extra("growth", () => followUp(visits, scalable, measureGrowth));
  const coldStart = await extra("cold-start", () => measureColdStart(runs));
  const method = { runs, openSessions: OPEN_SESSIONS, atOnce: AT_ONCE };
  return { version: 1, date: new Date().toISOString(), machine, method, visits, reading, load, growth, coldStart };
}
