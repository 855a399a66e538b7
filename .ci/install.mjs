// Installs the locked dependencies unless they are there already, so that every npm script works on a fresh clone.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const stamp = "node_modules/.installed-lock";
const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  // The flags undo what `npm install --global GIT_URL` and `npm pack --dry-run` pass down to this script.
  const flags = "--ignore-scripts --include=dev --global=false --location=project --dry-run=false --prefix=.";
  execSync(`npm ci ${flags}`, { stdio: ["ignore", 2, 2] });
  writeFileSync(stamp, lock);
}

// For `npm install --global GIT_URL`, npm links its temporary clone where the package is about to go, and then deletes it.
const link = join(
  process.env.npm_config_global_prefix ?? "",
  process.platform === "win32" ? "" : "lib",
  "node_modules/topicscope",
);
if (/[/\\]git-clone\w+$/.test(process.cwd()) && existsSync(link) && realpathSync(link) === process.cwd()) {
  unlinkSync(link);
  mkdirSync(link);
}
