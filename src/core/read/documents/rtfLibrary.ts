// The package's main module lacks its converter to plain text, so package.json names an exact version.
export { Tokenize } from "rtf-stream-parser";
export { ToPlainText } from "rtf-stream-parser/dist/src/ToPlainText.js";
