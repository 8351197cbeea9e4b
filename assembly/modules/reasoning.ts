export * from "../reasoning";
