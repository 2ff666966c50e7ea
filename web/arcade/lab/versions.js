// The list of a draft's earlier versions.

import { closeDialog, showDialog } from "./dialog.js";
import { button, code, make, when } from "./dom.js";

/** @import { CodePanel } from "./code-panel.js" */
/** @import { Version } from "./types.d.ts" */

/** @param {CodePanel} codePanel */
export function showVersions(codePanel) {
  const about = "Reset and Show me keep the code that they replace, until you delete it here.";
  const cards = codePanel.draft.versions.map((version) => card(codePanel, version));
  showDialog("Earlier versions", make("p", {}, about), ...cards);
}

/**
 * @param {CodePanel} codePanel
 * @param {Version} version
 */
function card(codePanel, version) {
  const restore = () => {
    closeDialog();
    codePanel.restore(version);
  };
  const discard = () => {
    codePanel.draft.discard(version);
    codePanel.showStorage();
    showVersions(codePanel);
  };
  const remove = button("Delete", () =>
    remove.replaceWith(button("Delete for good", discard, "danger")),
  );
  const title = make("b", { className: "gap" }, version.time ? when(version.time) : "Earlier");
  const buttons = [button("Bring it back", restore, "main"), remove];
  const row = make("div", { className: "row" }, title, ...buttons);
  return make("article", { className: "version" }, row, code(version.source, "pre"));
}
