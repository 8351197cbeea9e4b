// What the name of an output leads to.
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

/** As many as Linux follows. */
const MOST_LINKS = 40;
const OWN_DESCRIPTOR = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/;
const DESCRIPTORS = /^\/proc\/.+\/fd$/;

export type Target =
  /** A regular file, which need not exist. Its path has no symbolic link. */
  | { file: string }
  /** One that this process has open, such as `/dev/stdout`. */
  | { descriptor: number }
  /** A device, a named pipe, or a descriptor of another process. */
  | { stream: string };

export function targetOf(path: string): Target {
  if (path === "" || path.endsWith("/") || path.endsWith(sep)) throw new Error("that is not the name of a file");
  for (let links = 0; links < MOST_LINKS; links++) {
    // A descriptor looks like a link to its file, but replacing that file would empty a log that is being added to.
    const own = OWN_DESCRIPTOR.exec(path);
    if (own) return { descriptor: Number(own[1]) };
    const folder = fs.realpathSync.native(dirname(path));
    const real = join(folder, basename(path));
    if (DESCRIPTORS.test(folder)) return { stream: real };
    const stats = fs.lstatSync(real, { throwIfNoEntry: false });
    if (!stats?.isSymbolicLink()) return !stats || stats.isFile() ? { file: real } : { stream: real };
    const link = fs.readlinkSync(real);
    // `join` would cancel a `..` against the name before it, which may be a link too.
    path = isAbsolute(link) ? link : folder + sep + link;
  }
  throw new Error("too many symbolic links");
}

/** Whether writing to `output` would change the regular file `other`, under any name, or make it. */
export function writesTo(output: string, other: string | number): boolean {
  const [a, b] = [statOf(output === "-" ? 1 : output), statOf(other)];
  if (a || b) return a?.isFile() === true && a.dev === b?.dev && a.ino === b.ino;
  try {
    const [first, second] = [targetOf(output), targetOf(String(other))];
    return "file" in first && "file" in second && first.file === second.file;
  } catch {
    return false;
  }
}

function statOf(file: string | number): fs.BigIntStats | undefined {
  try {
    return typeof file === "number" ? fs.fstatSync(file, { bigint: true }) : fs.statSync(file, { bigint: true });
  } catch {
    // Opening the file will say what is wrong with it.
    return undefined;
  }
}
