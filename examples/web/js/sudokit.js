// `make web` copies the package here. With a bundler, this would be `from "sudokit"`.
export * from "../sudokit/src/index.js";
