// Writes the licence of every package whose code or data is inside dist/.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** These reach dist/ by other ways than an import: as WebAssembly, or as generated tables. */
const EMBEDDED = ["@jitl/quickjs-ng-wasmfile-release-sync", "@webref/idl", "@webref/css"];

/** `inputs` are the paths of the files that were bundled. */
export function writeNotices(inputs) {
  const bundled = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const folders = new Set([...bundled, ...EMBEDDED.map((name) => `node_modules/${name}`)]);
  const notices = [...folders].sort().map(noticeOf);
  writeFileSync("dist/NOTICES.txt", ["Lectern's build holds the following packages.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`));
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  const byline = `${author ? `By ${author.name ?? author}. ` : ""}The package names its licence and ships no text of it.`;
  return [`${name} ${version} (${license})`, ...(texts.length ? texts : [byline])].join("\n\n");
}
