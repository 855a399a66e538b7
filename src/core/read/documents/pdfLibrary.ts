// PDF.js, after those of JavaScript's newer functions that it uses and that Node 20 and older browsers lack.
import "core-js/actual/array-buffer/transfer-to-fixed-length.js";
import "core-js/actual/iterator/index.js";
import "core-js/actual/math/sum-precise.js";
import "core-js/actual/set/intersection.js";
import "core-js/actual/typed-array/from-base64.js";
import "core-js/actual/typed-array/to-base64.js";
import "core-js/actual/typed-array/to-hex.js";
import "core-js/actual/url/parse.js";

export { getDocument, PasswordException } from "unpdf/pdfjs";
