/** An error that the user can put right. Its message says how. */
export class Mistake extends Error {}

/** Runs a command. A mistake or a refusal by the file system ends it with one line and no stack. */
export async function run(command) {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof Mistake || error.syscall)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
