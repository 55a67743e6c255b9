/** The child's side of `EngineProcess`: answers its parent until that leaves, and then closes the engine. */
export function answerCommands(commands, engine) {
  process.on("message", async ({ id, command, args }) => {
    try {
      process.send({ id, value: await commands[command](args) });
    } catch (error) {
      process.send({ id, wrong: String(error.message).split("\n")[0] });
    }
  });
  process.on("disconnect", async () => {
    await engine.close();
    process.exit();
  });
}
