// Makes a checkout ready to run: installs what is missing, then builds. Uses nothing but Node.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const root = new URL("..", import.meta.url);
const changedAt = (path) => statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { cwd: root, stdio: ["ignore", process.stderr, "inherit"] });

// `npm ci` builds too, through `prepare`.
const installed = changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
run(installed ? "npm run --silent prepare" : "npm ci --include=dev");
