// CodeMirror, set up for Python. Its colours are in styles/editor.css.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  invertedEffects,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { completion } from "./completion.js";
import { MOST_CHARACTERS } from "./projects/contents.js";

/** @import { StateEffectType } from "@codemirror/state" */

const UNTIL_TYPING_MS = 2 ** 31;
const LINES_ABOVE = 2;
const MISTAKE_PX = 28; // kept clear under the cursor, for the status line to grow into

/** @typedef {[line: number, className: string]} LineMark */

/** @type {StateEffectType<LineMark[]>} */
const mark = StateEffect.define();
const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects, state }) {
    const effect = effects.find((each) => each.is(mark));
    if (!effect) return marks.map(changes);
    /** @param {LineMark} mark */
    const draw = ([line, name]) => Decoration.line({ class: name }).range(startOf(line, state));
    return Decoration.set(effect.value.map(draw), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Whether the text grew from Show me's answer. Undo and redo take this back and forth with it.
 * @type {StateEffectType<boolean>}
 */
const setHelped = StateEffect.define();
const helped = StateField.define({
  create: () => false,
  update: (was, { effects }) => effects.findLast((each) => each.is(setHelped))?.value ?? was,
  provide: (field) =>
    invertedEffects.of(({ effects, startState }) =>
      effects.some((each) => each.is(setHelped)) ? [setHelped.of(startState.field(field))] : [],
    ),
});

/**
 * @param {number} line
 * @param {EditorState} state
 */
function startOf(line, { doc }) {
  return doc.line(Math.min(line, doc.lines)).from;
}

const BASICS = [
  pythonLanguage,
  syntaxHighlighting(classHighlighter),
  lineNumbers(),
  EditorView.lineWrapping,
  highlightSpecialChars(),
  EditorView.darkTheme.of(true),
];

const EDITING = [
  history(),
  bracketMatching(),
  highlightActiveLine(),
  indentOnInput(),
  indentUnit.of("    "),
  markedLines,
  EditorView.scrollMargins.of(() => ({ bottom: MISTAKE_PX })),
  completion,
  keymap.of([
    { key: "Ctrl-Enter", mac: "Cmd-Enter", run: () => true }, // the page gives the game the focus
    indentWithTab,
    ...defaultKeymap,
    ...historyKeymap,
  ]),
  // Someone who is only tabbing through the page passes on. Once they click or type, Tab indents.
  EditorView.domEventObservers({
    focus: (_, view) => view.setTabFocusMode(UNTIL_TYPING_MS),
    click: (_, view) => view.setTabFocusMode(false),
  }),
];

/** @param {string} label */
function labelled(label) {
  return EditorView.contentAttributes.of({ "aria-label": label, translate: "no" });
}

/**
 * @param {string} doc
 * @param {boolean} wasHelped
 * @param {() => void} onChange
 * @param {() => void} onTooLong
 */
export function editable(doc, wasHelped, onChange, onTooLong) {
  const limit = EditorState.changeFilter.of(({ newDoc, startState }) => {
    const fits = newDoc.length <= Math.max(MOST_CHARACTERS, startState.doc.length);
    if (!fits) onTooLong();
    return fits;
  });
  const extensions = [
    BASICS,
    EDITING,
    limit,
    helped.init(() => wasHelped),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
    labelled("Python code. To leave, press Escape and then Tab."),
  ];
  return EditorState.create({ doc, extensions });
}

/** @param {string} doc */
export function readOnly(doc) {
  const extensions = [BASICS, EditorState.readOnly.of(true), labelled("main.py, read only")];
  return EditorState.create({ doc, extensions });
}

export class Editor extends EditorView {
  get text() {
    return this.state.doc.toString();
  }

  get helped() {
    return this.state.field(helped);
  }

  /**
   * One step of the undo history. The cursor goes to the first difference, to show it.
   * @param {string} text
   * @param {boolean} isHelped
   */
  replace(text, isHelped) {
    const old = this.text;
    let same = 0;
    while (same < text.length && text[same] === old[same]) same++;
    this.dispatch({
      changes: { from: 0, to: old.length, insert: text },
      effects: setHelped.of(isHelped),
      annotations: isolateHistory.of("full"),
    });
    this.scrollTo(this.state.doc.lineAt(same).number);
  }

  undo() {
    undo(this);
  }

  /** @param {LineMark[]} lines */
  mark(lines) {
    this.dispatch({ effects: mark.of(lines) });
  }

  /** @param {number} line */
  scrollTo(line) {
    this.dispatch({ selection: { anchor: startOf(line, this.state) } });
    this.showFrom(line, LINES_ABOVE);
  }

  get topLine() {
    return this.state.doc.lineAt(this.lineBlockAtHeight(this.scrollDOM.scrollTop).from).number;
  }

  /** @param {number} line */
  showFrom(line, linesAbove = 0) {
    const anchor = startOf(line, this.state);
    this.scrollDOM.scrollTo(0, 0);
    // scrollIntoView would move the whole page on a phone.
    this.requestMeasure({
      read: () => this.lineBlockAt(anchor).top - linesAbove * this.defaultLineHeight,
      write: (top) => {
        this.scrollDOM.scrollTo({ top });
        // An editor that has only just been shown misses that scroll, and would draw no lines.
        requestAnimationFrame(() => this.requestMeasure());
      },
    });
  }

  /** @param {number} line */
  goTo(line) {
    this.dispatch({ selection: { anchor: startOf(line, this.state) }, scrollIntoView: true });
    this.focus();
  }
}
