/** A message of the package may end in advice for the command line, which is of no use in a page. */
export const withoutFlags = (message: string): string =>
  message.replace(/ \([^()]*--[a-z][^()]*\)/g, "").replace(/[:;] [^:;]* --[a-z].*$/, "");
