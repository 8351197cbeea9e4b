export * from "../filler";
