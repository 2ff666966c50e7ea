// The Lab, which takes the arcade's place when the address has `?lab`. Its Python runs only in a
// sandbox (sandbox.js); this folder is the page around that.

import { keepOffline } from "../../player/offline.js";
import { guardDoubleClicks } from "./double-click.js";
import { useFullPython, useLoader } from "./parts.js";
import { playShared } from "./shared.js";

/** @import { Loader } from "../../player/loader.d.ts" */
/** @import { Contents } from "./types.d.ts" */

/** @param {Loader} loader */
export async function openLab(loader) {
  useLoader(loader);
  guardDoubleClicks();
  /** @param {Contents} [remixed] */
  const openEditor = async (remixed) => {
    useFullPython();
    const { openEditorPage } = await loader.importScript(() => import("./editor-page.js"));
    await openEditorPage(remixed);
    keepOffline(loader, true).then(
      () => performance.mark("offline-ready"),
      (error) => console.info("The Lab will need the network next time:", error),
    );
  };
  const isShared = new URLSearchParams(location.search).get("lab") === "shared";
  await (isShared ? playShared((game) => openEditor(game).catch(loader.fail)) : openEditor());
  performance.mark("first-frame");
}
