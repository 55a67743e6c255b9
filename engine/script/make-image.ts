// Run by the build: compiles the guest's modules, boots a sandbox with a window's interfaces, and saves its memory.
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import "../page/page.ts";
import { GuestError } from "../webidl/guest-value.ts";
import { assetUrl, readAsset } from "./assets.ts";
import { bindingNamed } from "./bindings/interfaces.ts";
import { encodeImage, IMAGE_FILE } from "./quickjs/image.ts";
import { Sandbox, type Supervisor } from "./sandbox.ts";

const CONTEXT_BYTES = 1024;

const nothing = (): void => {};
const unreachable = (): never => {
  throw new Error("The prelude must load no module.");
};
const supervisor: Supervisor = {
  mayGrow: unreachable,
  now: () => 1,
  utcOffsetAt: () => 0,
  isOverdue: () => false,
  stopped: (reason, cause) => console.error(reason, cause),
  realmCreated: nothing,
  beforeGuestRuns: nothing,
  stackEmptied: nothing,
  trackRejection: nothing,
  moduleSource: unreachable,
  resolveModule: unreachable,
};

/** In a sandbox of its own, so that nothing of it is in the image. */
function compileGuestModules(): void {
  const compiler = new Sandbox(supervisor);
  compiler.machine.boot();
  compiler.machine.context = compiler.machine.newContext();
  for (const name of readdirSync(assetUrl("guest")).map((file) => file.replace(/\.js$/, ""))) {
    const compiled = compiler.machine.compile(readAsset(`guest/${name}.js`).toString(), `lectern:${name}`, false);
    writeFileSync(assetUrl(`guest/${name}.bytecode`), compiler.machine.writeBytecode(compiled));
    rmSync(assetUrl(`guest/${name}.js`));
  }
}

compileGuestModules();
const sandbox = new Sandbox(supervisor);
const { machine, heap } = sandbox;
const { runtime, scratch } = machine.boot();
const realm = sandbox.addRealm(machine.newContext());

/** The one aligned word pair in the context that a call of `Math.random` changes. */
function findRandomState(): number {
  const random = machine.evaluate("Math.random", "lectern:build");
  const before = Buffer.from(heap.bytes.subarray(realm.context, realm.context + CONTEXT_BYTES));
  for (let count = 0; count < 20; count++) machine.call(random, heap.pushUndefined(), []);
  const changedBytes = (offset: number): number =>
    [0, 1, 2, 3, 4, 5, 6, 7].filter((at) => before[offset + at] !== heap.bytes[realm.context + offset + at]).length;
  for (let offset = 0; offset < CONTEXT_BYTES; offset += 8) if (changedBytes(offset) > 4) return realm.context + offset;
  throw new Error("The state of Math.random was not found.");
}

try {
  sandbox.enter(realm, () => realm.runPrelude(bindingNamed("Window")!, true));
} catch (error) {
  const thrown = error instanceof GuestError && (error.value as { get(name: string): unknown });
  throw thrown ? new Error(`The prelude failed: ${String(thrown.get("message"))}\n${String(thrown.get("stack"))}`) : error;
}
const randomState = sandbox.enter(realm, findRandomState);
sandbox.enter(realm, () => machine.collectCycles());
writeFileSync(
  assetUrl(IMAGE_FILE),
  encodeImage({ runtime, context: realm.context, scratch, helpers: realm.helpers, randomState }, heap.bytes),
);
