// For Node alone, so `gridlane/io` must not import it.
import { getSystemErrorMap } from "node:util";

/** What went wrong, in words: `no such file or directory` rather than `ENOENT: …, open 'x'`. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return (errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || error.message;
}
