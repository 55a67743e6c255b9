// The tests are taken from the source of Firefox, as Debian ships it. The expected results belong to this version.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../usage-error.mjs";

const PACKAGE = "firefox-esr=140.12.0esr-1~deb12u1";
const ARCHIVE = "firefox-esr_140.12.0esr.orig.tar.xz";
const CACHE = join(import.meta.dirname, ".cache");

const FOLDERS = `resources common images interfaces fonts wai-aria dom domparsing custom-elements shadow-dom html url encoding
  css/support css/css-flexbox css/css-grid css/css-sizing css/css-position css/css-tables css/css-overflow css/cssom css/cssom-view
  css/selectors intersection-observer resize-observer IndexedDB webstorage webmessaging streams FileAPI navigation-api selection wasm`.split(
  /\s+/,
);

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: ["ignore", process.stderr, "inherit"] });

/** The machine's own repositories, as sources of source packages. */
function sourceLines() {
  const lines = execFileSync("apt-get", ["indextargets", "--no-release-info", "--format", "deb-src $(REPO_URI) $(RELEASE) main"], {
    encoding: "utf8",
  });
  return [...new Set(lines.split("\n"))].join("\n");
}

/** apt works on lists in the folder, so the machine's own stay as they are, and no privileges are needed. */
function download(folder) {
  for (const part of ["parts", "lists/partial", "cache"]) mkdirSync(join(folder, part), { recursive: true });
  writeFileSync(join(folder, "sources.list"), sourceLines());
  const places = { "Etc::SourceList": "sources.list", "Etc::SourceParts": "parts", "State::Lists": "lists", Cache: "cache" };
  const options = Object.entries(places).flatMap(([name, path]) => ["-o", `Dir::${name}=${join(folder, path)}`]);
  run(folder, "apt-get", ...options, "update");
  run(folder, "apt-get", ...options, "source", "--download-only", "--tar-only", PACKAGE);
}

function unpack(archive, folder) {
  mkdirSync(folder, { recursive: true });
  const members = FOLDERS.map((name) => `*/testing/web-platform/tests/${name}`);
  run(folder, "tar", "-xJf", archive, "--strip-components=4", "--wildcards", "--no-wildcards-match-slash", ...members);
}

/** The folder of the tests, which are obtained the first time. */
export function obtainTests() {
  const [tests, work] = [join(CACHE, "tests"), join(CACHE, "download")];
  if (existsSync(tests)) return tests;
  console.error(`Obtaining the tests from Debian's source package ${PACKAGE}: 740 MB, once.`);
  try {
    download(work);
    unpack(join(work, ARCHIVE), join(work, "tests"));
  } catch (error) {
    throw new UsageError(
      `The tests could not be obtained, which needs Debian 12's apt-get, tar and xz: ${error.message}\n` +
        "Or unpack testing/web-platform/tests from the source of Firefox 140.12.0esr, and name that folder with --wpt.",
    );
  }
  renameSync(join(work, "tests"), tests);
  rmSync(work, { recursive: true });
  return tests;
}
