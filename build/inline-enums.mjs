// parse5 ships its enums as objects, so each of its long `switch`es loads and compares its cases one by one.
// With the numbers in place V8 makes jump tables, and has far less to optimise.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = dirname(fileURLToPath(import.meta.resolve("parse5")));
/** A member as TypeScript compiles it: `State[State["DATA"] = 0]`. */
const DEFINITION = /(\w+)\[\1\["(\w+)"\] = (-?\d+)\]/g;
const USE = /(?<![\w$.])([\w$]+)\.([A-Z][\w]*)\b/g;

function readEnums() {
  const files = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith(".js"));
  const definitions = files.flatMap((name) => [...readFileSync(join(FOLDER, name), "utf8").matchAll(DEFINITION)]);
  return new Map(definitions.map(([, name, member, value]) => [`${name}.${member}`, value]));
}

export const inlineEnums = {
  name: "inline-enums",
  setup(build) {
    const values = readEnums();
    build.onLoad({ filter: /[\\/]parse5[\\/]dist[\\/].*\.js$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const shortened = source.match(/(\w+) as \$[ ,]/)?.[1];
      return { contents: source.replace(USE, (use, name, member) => values.get(`${name === "$" ? shortened : name}.${member}`) ?? use) };
    });
  },
};
