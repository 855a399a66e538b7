// Installs the locked dependencies unless they are there already, so that every npm script works on a fresh clone.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const stamp = "node_modules/.installed-lock";
const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  // The flags undo what `npm install --global GIT_URL` and `npm pack --dry-run` pass down to this script.
  const flags = "--ignore-scripts --include=dev --global=false --location=project --dry-run=false --prefix=.";
  execSync(`npm ci ${flags}`, { stdio: ["ignore", 2, 2] });
  writeFileSync(stamp, lock);
}
