// A game starts before its late files arrive (see web/build/pack/late.py), and waits when it opens
// one. Only a site that has such files loads this.

import { gunzipSync } from "fflate";
import { scheduler } from "../scheduler.js";
import { blockingCalls } from "./blocking.js";
import { addLateFiles } from "./files.js";
import { keptName, readKept } from "./kept.js";
import { Pieces } from "./pieces.js";
import { showWaits } from "./waiting.js";

/** @import { Python } from "../../runtime/runtime.d.ts" */
/** @import { Loader } from "../loader.d.ts" */
/** @import { LateListing } from "../manifest.d.ts" */
/** @import { LateFile } from "./files.js" */

const GZIP_FIRST_BYTE = 0x1f;

/** @param {Loader} loader */
export function lateFiles(loader) {
  const listed = Promise.all([loader.download("late"), readKept(loader)]).then(
    ([{ bytes }, kept]) => {
      /** @type {LateListing} */
      const listing = JSON.parse(new TextDecoder().decode(bytes));
      return { files: listing.files, pieces: new Pieces(listing.pieces, loader, kept) };
    },
  );
  // Until then the interpreter has the link to itself. The loader reports a failure of either.
  Promise.all([listed, loader.download("python")]).then(
    ([{ pieces }]) => pieces.begin(),
    () => {},
  );
  /** @type {Pieces} */
  let pieces;

  /** @param {LateFile} file */
  const wait = (file) => showWaits(pieces, file, pieces.want(file));
  /** @param {LateFile} file */
  function fetchNow(file) {
    for (const piece of pieces.lacking(file)) {
      const bytes = loader.downloadNow(piece.url);
      pieces.place(piece, bytes[0] === GZIP_FIRST_BYTE ? gunzipSync(bytes) : bytes);
    }
  }
  const calls = blockingCalls(scheduler, wait, fetchNow);

  return {
    runtime: calls.options,

    /**
     * Call it before anything else replaces the file system's functions.
     * @param {Python} python
     */
    async addTo(python) {
      const { files, ...arrived } = await listed;
      pieces = arrived.pieces;
      addLateFiles(python.FS, files, pieces, calls.insist);
      const end = pieces.bytes.length;
      if (!calls.use(python)) await wait({ path: "", start: 0, end, folderEnd: end });
    },

    /** @type {Loader["lateEntry"]} */
    entry: async () => [keptName(loader), await pieces.toKeep()],
  };
}
