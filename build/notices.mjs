// Says which packages' code or data is inside dist/: for people, with their licences, and for scanners, as a bill of materials.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** These reach dist/ by other ways than an import: as WebAssembly, as generated tables, or as files. */
const EMBEDDED = ["@jitl/quickjs-wasmfile-release-sync", "@webref/idl", "@webref/css", "pdfjs-dist"];

const TRAINING_DATA = `The model behind the article view was trained on the development split of WCXB 1.0, by Murrough Foley.
https://github.com/Murrough-Foley/web-content-extraction-benchmark (CC BY 4.0, https://creativecommons.org/licenses/by/4.0/)`;

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** `inputs` are the paths of the files that were bundled. */
export function writeNotices(inputs) {
  const bundled = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const folders = [...new Set([...bundled, ...EMBEDDED.map((name) => `node_modules/${name}`)])].sort();
  const notices = ["Lectern's build holds the following packages.", ...folders.map(noticeOf), TRAINING_DATA];
  writeFileSync("dist/NOTICES.txt", notices.join(`\n\n${"-".repeat(80)}\n\n`));
  writeFileSync("dist/sbom.cdx.json", `${JSON.stringify(billOfMaterials(folders), null, 2)}\n`);
}

function noticeOf(folder) {
  const { name, version, license, author } = manifestIn(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  const byline = `${author ? `By ${author.name ?? author}. ` : ""}The package names its licence and ships no text of it.`;
  return [`${name} ${version} (${license})`, ...(texts.length ? texts : [byline])].join("\n\n");
}

// https://cyclonedx.org/docs/1.5/json/
function billOfMaterials(folders) {
  const own = componentOf(".");
  const components = [...new Map(folders.map(componentOf).map((component) => [component.purl, component])).values()];
  return {
    bomFormat: "CycloneDX",
    specVersion: "1.5",
    version: 1,
    metadata: { component: own },
    components,
    dependencies: [{ ref: own.purl, dependsOn: components.map(({ purl }) => purl) }],
  };
}

function componentOf(folder) {
  const { name, version, license } = manifestIn(folder);
  const purl = `pkg:npm/${name.replace("@", "%40")}@${version}`;
  return { type: "library", "bom-ref": purl, name, version, purl, licenses: [{ expression: license }] };
}
