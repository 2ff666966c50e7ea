// The Lab's page.

import { byId, showPage } from "./dom.js";
import { LONGEST_NAME } from "./projects/contents.js";
// As text, these travel in the Lab's own script, and players never fetch them.
import dialogStyles from "./styles/dialog.css" with { type: "text" };
import editorStyles from "./styles/editor.css" with { type: "text" };
import gameStyles from "./styles/game.css" with { type: "text" };
import guideStyles from "./styles/guide.css" with { type: "text" };
import helpStyles from "./styles/help.css" with { type: "text" };
import labStyles from "./styles/lab.css" with { type: "text" };
import stackedStyles from "./styles/stacked.css" with { type: "text" };

/** @param {string} path */
const icon = (path) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;

const PAGE = `
<header>
  <h1 translate="no"><span>Loopcade</span> <b>Lab</b></h1>
  <nav id="lab-lessons" aria-label="Lessons" translate="no"></nav>
  <span class="gap"></span>
  <button id="lab-new">New game</button>
  <button id="lab-projects">My games</button>
  <a id="lab-leave">← Arcade</a>
</header>
<div class="column">
  <section id="lab-guide" class="card for-lesson" aria-labelledby="lab-title">
    <nav id="lab-pages" aria-label="Exercises"></nav>
    <details id="lab-fold" open>
      <summary id="lab-summary" title="Fold or unfold the text"><h2 id="lab-title"></h2></summary>
      <div id="lab-text"></div>
    </details>
    <form id="lab-answer" class="row">
      <input id="lab-guess" aria-label="Your prediction" placeholder="Your prediction"
        autocomplete="off">
      <button id="lab-check" class="main">Check</button>
      <button id="lab-solve" type="button">Show me</button>
      <button id="lab-next" type="button"></button>
      <p id="lab-verdict" role="status"></p>
    </form>
  </section>
  <section id="lab-project" class="card row for-project" aria-label="Project">
    <input id="lab-name" aria-label="The game's name" title="Rename it" autocomplete="off"
      maxlength="${LONGEST_NAME}" translate="no">
    <button id="lab-share" class="main" title="Copy a link that plays this game">Share</button>
    <button id="lab-publish" title="Download a whole web site, for itch.io">Publish</button>
  </section>
  <section id="lab-code" class="card" aria-label="Code">
    <div class="row bar">
      <button id="lab-list" class="for-project" title="Open, make, rename or delete a file"
        >Files</button>
      <div id="lab-modules" role="group" aria-label="Python files" translate="no"></div>
      <button id="lab-main" class="tab for-lesson" translate="no">main.py</button>
      <span class="gap"></span>
      <button id="lab-earlier" title="Code that was replaced">Earlier</button>
      <button id="lab-reset" class="for-lesson" title="Bring back the original code">Reset</button>
      <button id="lab-download" class="for-lesson" title="Save this code as a file">Download</button>
      <button id="lab-promote" class="for-lesson" title="Start a game of your own from this code"
        >Make it a game</button>
      <button id="lab-export" class="for-project" title="Export this game as a file">Download</button>
    </div>
    <div id="lab-notices" role="status"></div>
    <div id="lab-editor" translate="no"><div id="lab-writing"></div><div id="lab-reading"></div></div>
    <div id="lab-status" role="status"></div>
  </section>
</div>
<div class="column">
  <section id="lab-game" class="card" aria-label="Game">
    <div id="lab-view"><div id="lab-frame"><div id="lab-ruler" aria-hidden="true"></div></div></div>
    <p id="lab-hint">
      <span class="away">Click the picture, or press Ctrl+Enter, to give it the keys.</span>
      <span class="here">The game has the keys.
        <span id="lab-shortcuts"><kbd>P</kbd> pauses, <kbd>,</kbd> and <kbd>.</kbd> step.</span></span>
      <span id="lab-pointer" aria-hidden="true" translate="no"></span>
    </p>
    <div id="lab-timeline" class="row bar" role="group" aria-label="Timeline">
      <button id="lab-back" aria-label="Step back" title="Back one tick (,)">
        ${icon("M2 2h2v12H2zM14 2v12L5 8z")}</button>
      <button id="lab-pause" class="main">Pause</button>
      <button id="lab-forward" aria-label="Step forward" title="Forward one tick (.)">
        ${icon("M12 2h2v12h-2zM2 2v12l9-6z")}</button>
      <input id="lab-scrub" type="range" aria-label="Timeline of the last 30 seconds">
      <span id="lab-tick" translate="no"></span>
      <button id="lab-restart" title="Run this code from the start">Restart</button>
    </div>
  </section>
  <div id="lab-tabs" class="row">
    <button id="lab-panels-tab" class="tab">State</button>
    <button id="lab-reference-tab" class="tab">Reference</button>
    <button id="lab-gallery-tab" class="tab">Sprites and sounds</button>
  </div>
  <div id="lab-panels">
    <section class="card state"><h2>State</h2>
      <dl id="lab-state" tabindex="0" aria-label="State" translate="no"></dl></section>
    <section class="card keys"><h2>Keys held</h2><dl id="lab-keys" translate="no"></dl></section>
    <section class="card"><h2>Metrics</h2><dl id="lab-metrics" translate="no"></dl>
      <label><input id="lab-hidden" type="checkbox" role="switch">
        Keep ticking in a hidden tab</label></section>
    <section class="card console"><h2>Console</h2>
      <pre id="lab-console" tabindex="0" aria-label="Console" translate="no"></pre></section>
  </div>
  <section id="lab-reference" class="card help" aria-label="Reference"></section>
  <section id="lab-gallery" class="card help" aria-label="Sprites and sounds">
    <p id="lab-usage" role="status">Choose one to see how to use it.</p>
    <div class="tiles for-project">
      <button id="lab-add" class="tile" title="Or drop files on the page"><i>+</i>Add files</button>
      <div id="lab-files"></div>
    </div>
    <h2>Sprites</h2><div id="lab-sprites" class="tiles"></div>
    <h2>Sounds</h2><div id="lab-sounds" class="tiles"></div>
  </section>
</div>
<input id="lab-project-picker" type="file" accept=".py,.pyw,.zip" hidden>
<input id="lab-folder-picker" type="file" webkitdirectory hidden>
<input id="lab-file-picker" type="file" multiple hidden>`;

export function buildLayout() {
  const styles = [labStyles, guideStyles, editorStyles, gameStyles, helpStyles, dialogStyles];
  showPage(PAGE, ...styles, stackedStyles);
  byId("leave").href = location.pathname;
}
