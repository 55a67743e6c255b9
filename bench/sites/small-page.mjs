import { serveFiles } from "./server.mjs";

const HTML = `<!doctype html><title>Notice</title><h1>Notice</h1><p id="state">The office is closed.</p>
<script>document.getElementById("state").textContent = "The office is " + "open."</script>`;

export const WITH_SCRIPTS = "The office is open.";
export const WITHOUT_SCRIPTS = "The office is closed.";

/** The least that makes an engine load all its parts. */
export const smallPage = { steps: [{ open: "/", expect: [WITH_SCRIPTS] }], start: () => serveFiles([["/index.html", HTML]]) };
