// Opens each zip and link in a JSON file as the Lab does, and prints what came of them.

import { readFileSync } from "node:fs";
import { fromZip } from "./web/arcade/lab/projects/archive.js";
import { fromBase64, toBase64 } from "./web/arcade/lab/projects/contents.js";
import { fromLink } from "./web/arcade/lab/projects/link.js";

function open(text) {
  try {
    const { source, files } = text[0] === "#" ? fromLink(text) : fromZip("It", fromBase64(text));
    return { source, files: Object.fromEntries([...files].map(([n, b]) => [n, toBase64(b)])) };
  } catch (error) {
    return `${error}`;
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(process.argv[2])).map(open)));
