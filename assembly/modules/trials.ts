export * from "../trials";
