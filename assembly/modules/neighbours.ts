export * from "../neighbours";
