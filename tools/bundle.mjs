// Bundles each widget into widgets/bundles/, which is committed so that installing needs no Node.
// With --check it writes nothing, and fails if a bundle is stale.

import { existsSync, readFileSync } from "node:fs";
import { buildSync } from "esbuild";

const ENTRIES = [
  "classroom/class.js",
  "lab/lab.js",
  "lessons/box.js",
  "stacking/sandbox.js",
  "stacking/sketchpad.js",
  "stacking/stage.js",
  "wildlife/stage.js",
];

const { outputFiles = [] } = buildSync({
  entryPoints: ENTRIES.map((entry) => `widgets/${entry}`),
  outbase: "widgets",
  outdir: "widgets/bundles",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome116", "firefox124", "safari17.4"],
  banner: { js: "// Made by `npm run build`. Do not edit." },
  write: !process.argv.includes("--check"),
});

for (const { path, text } of outputFiles) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  console.error(`${path} is stale. Run \`npm run build\`, and commit the result.`);
  process.exitCode = 1;
}
