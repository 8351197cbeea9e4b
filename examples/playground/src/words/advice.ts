// A message of the package may end in advice for the command line, which is of no use in a page.

const LAST_CLAUSE_WITH_FLAG = /[.:;] (?:(?![.:;] ).)*[ (]--[a-z](?:(?![.:;] ).)*$/;

/** Where the advice offers another way than the flag, that way stays. */
export const withoutFlags = (message: string): string =>
  message.replace(/ with --[a-z-]+, or/, "").replace(LAST_CLAUSE_WITH_FLAG, "");

// For these two flags the page has controls of its own, which it shows when a message asks for one.
export const asksForEncoding = (message: string): boolean => message.includes("--encoding");
export const isAboutUnread = (message: string): boolean => message.includes("--ignore-unread");
