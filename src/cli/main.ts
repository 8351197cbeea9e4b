// The `gridlane` command. Each command's file adds itself.

import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { StoppedError } from "../errors.js";
import { causeOf } from "../io/cause.js";
import { addBenchCommand } from "./commands/bench/command.js";
import { addBookCommand } from "./commands/book.js";
import { addCanonicalCommand } from "./commands/canonical.js";
import { addDepthCommand } from "./commands/depth.js";
import { addDiagnoseCommand } from "./commands/diagnose.js";
import { addExplainCommand } from "./commands/explain.js";
import { addGenerateCommand } from "./commands/generate.js";
import { addHintCommand } from "./commands/hint.js";
import { addMinimizeCommand } from "./commands/minimize.js";
import { addNeighboursCommand } from "./commands/neighbours.js";
import { addQueensCommand } from "./commands/queens/command.js";
import { addRateCommand } from "./commands/rate.js";
import { addSolveCommand } from "./commands/solve.js";
import { addWorkerCommand } from "./commands/worker.js";
import { Exit, raiseExit, report } from "./errors.js";
import { withFlags } from "./flags.js";

let running: Command | undefined;

function fail(error: unknown): void {
  // Commander has already printed its own message, or the help.
  if (!(error instanceof CommanderError)) report(`gridlane: ${withFlags(causeOf(error), running)}`);
  else if (error.exitCode === 0) return;
  raiseExit(error instanceof StoppedError ? Exit.unsolved : Exit.refused);
}

// A failed write of results rejects by itself, and with nowhere to send messages the results still matter.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const program = new Command("gridlane")
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, "gridlane:")) })
  .hook("preAction", (_, command) => {
    running = command;
  })
  .exitOverride();

addSolveCommand(program);
addGenerateCommand(program);
addMinimizeCommand(program);
addCanonicalCommand(program);
addNeighboursCommand(program);
addDepthCommand(program);
addRateCommand(program);
addExplainCommand(program);
addHintCommand(program);
addDiagnoseCommand(program);
addBookCommand(program);
addQueensCommand(program);
addBenchCommand(program);
addWorkerCommand(program);

program.parseAsync().catch(fail);
