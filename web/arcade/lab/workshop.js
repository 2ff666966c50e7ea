// The Lab with its editor: which lesson or project the address names, and what opens another.

import { download } from "../../player/download.js";
import { isTicking, watchHiddenTab } from "./background.js";
import { Desk } from "./desk.js";
import { closeDialog } from "./dialog.js";
import { part } from "./dom.js";
import * as game from "./game.js";
import { Guide } from "./guide.js";
import { buildHelp } from "./help.js";
import { buildLayout } from "./layout.js";
import { notify, refuse } from "./notices.js";
import { showPanels } from "./panels.js";
import { watchPhone } from "./phone.js";
import { fromFile, isProjectFile } from "./projects/archive.js";
import { ProjectBar } from "./projects/bar.js";
import { anyProjectUnsaved, createProject, findProject } from "./projects/project.js";
import { Shelf } from "./projects/shelf.js";
import { watchRuler } from "./ruler.js";
import { watchTimeline } from "./timeline.js";
import { beat, watchRests } from "./watchdog.js";

let course, desk, guide, bar, shelf;
let visits = 0;

/** `remixed` is a shared game to make a project of. Otherwise the address says what to open. */
export async function openWorkshop(remixed) {
  buildLayout();
  await game.startGame(part("frame"));
  course = await game.ask("course");
  const reference = await game.ask("reference");
  buildHelp(reference);
  desk = new Desk(course.main);
  guide = new Guide(course.lessons, desk, go);
  bar = new ProjectBar(desk);
  shelf = new Shelf({ starters: () => starters(reference), lessons, go, deleted });
  listen();
  await (remixed ? shelf.start(remixed) : show(location.search));
  game.focusGame();
}

function starters({ sprites }) {
  const pictured = ({ sprite, ...starter }) => {
    const found = sprites.find(({ name }) => name === sprite);
    return { ...starter, picture: found && `data:image/png;base64,${found.png}` };
  };
  const [empty, ...games] = course.starters;
  const steps = { title: "Ten steps", text: "Go on from where they ended.", sprite: "ledge" };
  return [
    { ...empty, name: "My game", sprite: "" },
    ...games,
    { ...steps, source: guide.lastStep },
  ].map(pictured);
}

function lessons() {
  return Object.entries(course.lessons).map(([name, [page]]) => ({
    name,
    source: guide.draftOf(name, page).text,
  }));
}

function deleted(project) {
  return project === bar.project && show("?lab");
}

function go(address) {
  if (address !== location.search) history.pushState(null, "", address);
  return show(address);
}

/** Open what the address names, and then make the address name what is open. */
async function show(address) {
  const visit = ++visits;
  const query = new URLSearchParams(address);
  const name = query.get("lab");
  const fresh = name === "new" && { name: "My game", source: course.starters[0].source };
  const project = fresh ? await createProject(fresh) : findProject(query.get("id"));
  const { lesson, page, address: lessonAddress } = guide.find(name, query.get("page"));
  desk.close();
  const work = project ? bar.show(project) : await guide.workOf(lesson, page);
  if (visit !== visits) return;
  history.replaceState(null, "", project ? project.address : lessonAddress);
  const lab = document.getElementById("lab");
  lab.dataset.work = project ? "project" : "lesson";
  lab.scrollTo(0, 0);
  if (project) {
    project.update({ deleted: false });
    guide.showLessons(null);
  } else {
    document.title = `${lesson} · Loopcade Lab`;
    bar.close();
    guide.show(lesson, page);
  }
  await desk.open(work);
  if (name === "project" && !project) {
    refuse(new Error("That game is not in this browser. To send one to someone, use Share."));
  }
}

/** A .py or a zip opens as a project. Anything else joins the open project. */
async function openFiles(files) {
  const [projects, others] = [files.filter(isProjectFile), files.filter((f) => !isProjectFile(f))];
  for (const contents of await Promise.all(projects.map(fromFile))) await shelf.start(contents);
  if (!others.length) return;
  if (bar.project) return bar.add(others);
  const start = () => makeProject().then(() => bar.add(others).catch(refuse));
  closeDialog();
  notify("news", "A lesson has no files of its own, but a game does.", { "Make it a game": start });
}

function makeProject() {
  return shelf.start({ name: guide.lesson, source: desk.editor.text });
}

function watchFiles() {
  for (const picker of [part("project-picker"), part("file-picker")]) {
    picker.onchange = async () => {
      await openFiles([...picker.files]).catch(refuse);
      picker.value = "";
    };
  }
  part("add").onclick = () => part("file-picker").click();
  // While a file is over the page, the frame lets the pointer through to it.
  const dragging = (is) => document.getElementById("lab").classList.toggle("dragging", is);
  const withFiles = (handle) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would paste the file's text
    handle(event);
  };
  const drop = ({ dataTransfer }) => {
    dragging(false);
    openFiles([...dataTransfer.files]).catch(refuse);
  };
  addEventListener(
    "dragover",
    withFiles(() => dragging(true)),
    true,
  );
  addEventListener("drop", withFiles(drop), true);
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || dragging(false));
  addEventListener("pointermove", () => dragging(false));
  game.on("drag", () => dragging(true));
}

function listen() {
  game.on("look", beat);
  game.on("look", showPanels);
  watchTimeline(desk);
  watchRuler();
  watchHiddenTab();
  watchRests(isTicking);
  watchFiles();
  watchPhone(desk.editor);
  part("promote").onclick = makeProject;
  part("download").onclick = () =>
    download(`${desk.draft.name.replace("/lesson", "").replace("/", "-")}.py`, desk.editor.text);
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) game.focusGame();
  });
  // The menu takes the keyboard, so the game would never hear of a key that is let go.
  addEventListener("contextmenu", () => game.tell("release"));
  addEventListener("beforeunload", (event) => {
    if (desk.unsaved || anyProjectUnsaved()) event.preventDefault();
  });
  addEventListener("popstate", () => {
    closeDialog();
    // The arcade's links, and a shared game, each start their own way.
    if (location.hash || !new URLSearchParams(location.search).has("lab")) leave();
    else show(location.search);
  });
}

function leave() {
  if (location.hash.startsWith("#loopcade-"))
    history.replaceState(null, "", location.pathname + location.hash);
  location.reload();
}
