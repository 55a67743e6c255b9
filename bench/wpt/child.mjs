// The process that holds one engine, so that a crash or an endless loop costs one file.
// A driver's `visit(url, signal)` keeps the page open until the signal, or gives the result that it read there.
import { answerCommands } from "../engines/answer-commands.mjs";

const driver = await (await import(`./drivers/${process.argv[2]}.mjs`)).launch();
let visit;

const commands = {
  ready() {},
  visit(url) {
    visit = new AbortController();
    return driver.visit(url, visit.signal);
  },
  leave: () => visit.abort(),
};

answerCommands(commands, driver);
