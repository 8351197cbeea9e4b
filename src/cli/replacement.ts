// Replaces a file in one step, and only once its new contents are whole.
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { causeOf } from "../io/cause.js";

const COPY_BYTES = 2 ** 20;

/** A temporary file beside `target`, which is not a symbolic link. Unless it is committed, it goes with the process. */
export class Replacement {
  readonly descriptor: number;
  readonly #path: string;
  #state: "named" | "unlinked" | "closed" = "named";

  constructor(private readonly target: string) {
    const old = fs.statSync(target, { throwIfNoEntry: false });
    if (old) fs.accessSync(target, fs.constants.W_OK);
    const unique = `${process.pid}-${Math.random().toString(36).slice(2, 8)}`;
    this.#path = join(dirname(target), `.${basename(target).slice(0, 60)}.${unique}.tmp`);
    const open = () => fs.openSync(this.#path, "wx+", old ? 0o600 : 0o666);
    this.descriptor = old ? orRedirect(open) : open();
    process.once("exit", this.discard);
    if (!old) return;
    // Some file systems refuse even a change that changes nothing.
    const made = fs.fstatSync(this.descriptor);
    if (made.mode !== old.mode) orRedirect(() => fs.fchmodSync(this.descriptor, old.mode & 0o777));
    if (made.uid !== old.uid || made.gid !== old.gid)
      orRedirect(() => fs.fchownSync(this.descriptor, old.uid, old.gid));
  }

  /** For a process that may be killed outright: the file loses its name, so that it cannot be left behind. */
  unlink(): void {
    fs.rmSync(this.#path);
    this.#state = "unlinked";
  }

  commit(): void {
    if (this.#state === "unlinked") this.#namedCopy().commit();
    else {
      // A network's file system may tell of a failed write only when the file is closed.
      this.#close();
      orRedirect(() => fs.renameSync(this.#path, this.target));
    }
    this.discard();
  }

  readonly discard = (): void => {
    process.off("exit", this.discard);
    this.#close();
    fs.rmSync(this.#path, { force: true });
  };

  #close(): void {
    if (this.#state === "closed") return;
    this.#state = "closed";
    fs.closeSync(this.descriptor);
  }

  /** Node cannot give an open file a name again. */
  #namedCopy(): Replacement {
    const copy = new Replacement(this.target);
    const buffer = Buffer.allocUnsafe(COPY_BYTES);
    for (let at = 0; ; ) {
      const count = fs.readSync(this.descriptor, buffer, 0, COPY_BYTES, at);
      if (count === 0) return copy;
      at += fs.writeSync(copy.descriptor, buffer, 0, count);
    }
  }
}

/** A file that can be written to cannot always be replaced: its folder may be read-only, or its owner another user. */
function orRedirect<Value>(step: () => Value): Value {
  try {
    return step();
  } catch (cause) {
    throw new Error(`it cannot be replaced in one step (${causeOf(cause)}). To write into it, redirect with >`, {
      cause,
    });
  }
}
