// What is on the screen, and what the mouse and the keys do to it. Only a page of the matches is
// laid out at a time, which keeps 10,000 questions quick.

const main = document.querySelector("main");
const MOST_PRINTED = 1000;
const view = { queue: "doubt", filter: "all", search: "" };
let matches = [];  // of the search
let listed = [];  // of the search and the filter, or the random queue
let lastRow;  // where the keys were, before a button took the focus
const undoable = [];  // for each action, the keys that it changed, each with its mark before

const isBlind = () => view.queue === "random";
const rowsIn = (part) => [...part?.querySelectorAll(".row") ?? []];
const unmarkedIn = (part) => rowsIn(part).filter((each) => !marks.has(each.item.key));
const shownRows = () => rowsIn(main);
const cardOf = (part) => part.closest("article");
const isInSight = (part) => part.getBoundingClientRect().top >= Math.max(0, document.querySelector("nav").getBoundingClientRect().bottom);
const asideNote = (keys) => keys.length ? say("set_aside", { n: answersAmong(keys) }) : "";

function tell(text, isError = false) {
  Object.assign(byId("message"), { textContent: text, hidden: !text, className: isError ? "error" : "" });
}

// The view lives in the address, so that Back, Forward and a reload bring all of it back together.

function readAddress() {
  const saved = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  view.queue = saved.queue === "random" ? "random" : "doubt";
  view.filter = Object.hasOwn(FILTERS, saved.filter) ? saved.filter : "all";
  view.search = byId("search").value = saved.search ?? "";
  render();
}

function go(change, how = "pushState") {
  Object.assign(view, change);
  try {
    history[how](null, "", `#${new URLSearchParams(view)}`);
  } catch {
    // A sandboxed frame has no history of its own; the view changes all the same.
  }
  render();
}

function render() {
  document.body.classList.toggle("random", isBlind());
  matches = matching(view.search);
  listed = isBlind() ? queue : matches.filter(FILTERS[view.filter]);
  for (const button of document.querySelectorAll("nav [data-queue], nav [data-filter]")) {
    button.setAttribute("aria-pressed", button.dataset.queue === view.queue || button.dataset.filter === view.filter);
  }
  main.replaceChildren();
  highlight("found", []);
  showUpTo(run.page);
  showProgress();
  scrollTo(0, Math.min(scrollY, document.querySelector("header").offsetHeight));
  if (isBlind()) focusFirstGap();
}

function showUpTo(limit) {
  const cards = listed.slice(main.childElementCount, limit).map((answer) => card(answer, isBlind()));
  main.append(...cards);
  if (!isBlind()) highlightSearch(cards);
  byId("count").textContent = say("showing", { shown: main.childElementCount, found: listed.length });
  byId("more").hidden = main.childElementCount === listed.length;
}

const showMore = () => showUpTo(main.childElementCount + run.page);

function showProgress() {
  for (const button of byId("filters").children) {
    button.lastChild.textContent = matches.filter(FILTERS[button.dataset.filter]).length.toLocaleString("en");
  }
  const start = unbrokenStart();
  const target = Math.min(run.target, queue.length);
  const waiting = queue.slice(start, target).filter(isMarked).length;
  const stop = start < target ? target : run.stops.find((size) => size > start);
  const needed = queue.slice(start, stop).filter((answer) => !isMarked(answer)).length;
  const values = { start, target, waiting, stop, needed, gap: start + 1, folder: run.folder };
  const sentences = start < target ? ["needed", waiting && "waiting"] : [target ? "enough" : "empty_queue", stop && "further"];
  byId("progress").textContent = sentences.filter(Boolean).map((name) => say(name, values)).join(" ");
  Object.assign(document.querySelector("progress"), { max: target || 1, value: start });
  byId("next").hidden = start === queue.length;
  byId("save").classList.toggle("unsaved", isUnsaved());
  byId("undo").disabled = !undoable.length;
  if (!areMarksKept) tell(words.not_kept, true);
}

function showMarks() {
  shownRows().forEach(showMark);
  showProgress();
}

// Marking

function focusRow(wanted) {
  wanted?.focus({ preventScroll: true });
  for (const part of wanted ? [cardOf(wanted), wanted] : []) part.scrollIntoView({ block: "nearest" });
}

/** The row of this key, once the list reaches that far. */
function rowOf(key) {
  const at = listed.findIndex((answer) => key.startsWith(`${answer.name} `));
  showUpTo(at + 10);
  return rowsIn(main.children[at]).find((each) => each.item.key === key);
}

function focusFirstGap() {
  const start = unbrokenStart();
  showUpTo(start + 10);
  focusRow(unmarkedIn(main.children[start])[0]);
}

function step(from, by) {
  if (by > 0 && from === shownRows().at(-1)) showMore();
  const rows = shownRows();
  focusRow(from ? rows[rows.indexOf(from) + by] : rows.find(isInSight));
}

/** Pairs of a key and its new mark, as one action. */
function setMarks(changes) {
  const changed = changes.filter(([key, mark]) => marks.get(key) !== mark);
  if (changed.length) undoable.push(changed.map(([key]) => [key, marks.get(key)]));
  for (const [key, mark] of changed) update(key, { mark, page: PAGE });
}

function markRows(rows, mark) {
  setMarks(rows.map((each) => [each.item.key, mark]));
  rows.forEach(showMark);
  tell("");
  showProgress();
}

function undo() {
  const before = undoable.pop();
  if (!before) return;
  for (const [key, mark] of before) update(key, { mark });
  tell("");
  showMarks();
  focusRow(rowOf(before[0][0]));
}

main.addEventListener("focusin", ({ target }) => {
  if (!target.closest(".row")) return;
  lastRow = target.closest(".row");
  pointAt(lastRow);
});
const backToRow = () => lastRow?.focus({ preventScroll: true });

// The second click of a double click would undo the first, or mark the next answer, which has
// moved under the pointer unread. Not every browser counts taps, so those are timed.
const DOUBLE_TAP = { milliseconds: 400, pixels: 20 };
let lastPress;  // the last click on a mark's button, unless another has followed it
let isTouch = false;

function isRepeat(event) {
  if (!lastPress || !isTouch) return lastPress && event.detail > 1;
  const distance = Math.hypot(event.clientX - lastPress.clientX, event.clientY - lastPress.clientY);
  return event.timeStamp - lastPress.timeStamp < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}

addEventListener("pointerdown", ({ pointerType }) => { isTouch = pointerType === "touch"; });
addEventListener("mousedown", (event) => { if (isRepeat(event)) event.preventDefault(); });
addEventListener("click", (event) => {
  if (isRepeat(event)) event.stopPropagation();
  else lastPress = event.target.matches("[data-mark], .rest") ? event : undefined;
}, { capture: true });

main.addEventListener("click", ({ target }) => {
  const clicked = target.closest(".row");
  const claim = target.closest("[data-claims]");
  if (target.dataset.mark) {
    markRows([clicked], marks.get(clicked.item.key) === target.dataset.mark ? undefined : target.dataset.mark);
    clicked.focus({ preventScroll: true });
  } else if (target.matches(".rest")) {
    markRows(unmarkedIn(cardOf(target)), "right");
    focusFirstGap();
  } else if (claim && getSelection().isCollapsed) {
    const rows = rowsIn(cardOf(claim)).filter(({ item }) => claim.matches(`[data-claims~="${item.position}"]`));
    focusRow(rows.find(({ item }) => !isBlind() && isDoubtful(item)) ?? rows[0]);
  }
});

const MARK_KEYS = { r: "right", w: "wrong", u: "unsure", 1: "right", 2: "wrong", 3: "unsure" };

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isUndo = key === "z" && !event.shiftKey;
  if (((event.ctrlKey || event.metaKey) && !isUndo) || event.altKey || event.isComposing) return;
  const current = event.target.closest(".row");
  if (event.target === byId("search")) {
    if (key !== "enter") return;
    step(null);
  } else if (key === "j" || (current && key === "arrowdown")) {
    step(current, 1);
  } else if (key === "k" || (current && key === "arrowup")) {
    step(current, -1);
  } else if (key === "/") {
    byId("search").focus();
  } else if (isUndo && !event.repeat) {
    undo();
  } else if (!current || event.repeat) {  // a key that is held down marks one row only
    return;
  } else if (key === "backspace" || key === "delete") {
    markRows([current], undefined);
  } else if (key === "a" || key in MARK_KEYS) {
    markRows(key === "a" ? unmarkedIn(current.parentNode) : [current], MARK_KEYS[key] ?? "right");
    isBlind() ? focusFirstGap() : step(key === "a" ? rowsIn(current.parentNode).at(-1) : current, 1);
  } else {
    return;
  }
  event.preventDefault();
});

// Saving and loading

byId("save").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([reviewsCsv()], { type: "text/csv" }));
  Object.assign(element("a"), { href, download: "reviews.csv" }).click();
  noteSaved();
  showProgress();
  tell(say("saved", { n: marks.size }));
  backToRow();
});

byId("load").addEventListener("click", () => { backToRow(); byId("file").click(); });

byId("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  try {
    const all = [...marksIn(await file.arrayBuffer())];
    const found = all.filter(([key]) => items.has(key));
    const changed = found.filter(([key, mark]) => (marks.get(key) ?? mark) !== mark).length;
    setMarks(found);
    for (const [key, saved] of found) update(key, { saved });
    render();
    tell(`${say("loaded", { n: found.length, changed })} ${asideNote(all.map(([key]) => key).filter((key) => !items.has(key)))}`);
  } catch (error) {
    tell(`${say("not_loaded", file)} ${error.message}`, true);
  }
  target.value = "";  // so that the same file can be loaded again
});

// The rest of the controls

const isCalibrated = calibrated.answers || calibrated.facts;
const anyFactHas = (field) => answers.some((answer) => answer.facts.some((fact) => fact[field]));
const hasTopic = {
  raw: !isCalibrated, calibrated: isCalibrated, decided: hasDecisions, undecided: !hasDecisions,
  samples: !run.audit, verdicts: anyFactHas("verdict"), audit: run.audit, witness: anyFactHas("suggestion"),
  gold: hasAny("answer_correct") || hasAny("gold_evidence"),
};
for (const entry of document.querySelectorAll("[data-topic]")) entry.hidden = hasTopic[entry.dataset.topic] === false;

for (const name of Object.keys(FILTERS)) {
  const button = element("button", "", words.filters[name], " ", element("b"));
  button.dataset.filter = name;
  byId("filters").append(button);
}
for (const button of document.querySelectorAll("nav [data-queue], nav [data-filter]")) {
  button.addEventListener("click", () => go(button.dataset));
}
byId("search").addEventListener("input", ({ target }) => go({ search: target.value }, "replaceState"));
byId("undo").addEventListener("click", undo);
byId("more").addEventListener("click", showMore);
byId("next").addEventListener("click", focusFirstGap);
addEventListener("popstate", readAddress);
addEventListener("storage", () => { recallMarks(); showMarks(); });
addEventListener("pageshow", ({ persisted }) => { if (persisted) { recallMarks(); readAddress(); } });
addEventListener("beforeunload", (event) => {
  if (!areMarksKept && isUnsaved()) event.preventDefault();
});
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("header details:not([open])");
  for (const part of closed) part.open = true;
  addEventListener("afterprint", () => closed.forEach((part) => { part.open = false; }), { once: true });
  showUpTo(MOST_PRINTED);
});

// A reload comes back to the row that had the keys, or else to the first in sight. The browser
// would come back to a distance from the top, which may not be laid out yet.
history.scrollRestoration = "manual";
const PLACE = `fgconf place ${PAGE}`;

addEventListener("pagehide", () => {
  const isCurrent = lastRow?.isConnected && isInSight(lastRow) && lastRow.getBoundingClientRect().top < innerHeight;
  const shown = isCurrent ? lastRow : scrollY > 0 && shownRows().find(isInSight);
  const place = shown && { hash: location.hash, key: shown.item.key, top: shown.getBoundingClientRect().top };
  try {
    sessionStorage.setItem(PLACE, JSON.stringify(place || {}));
  } catch {
    // Storage is blocked, as the page has said.
  }
});

function returnToPlace() {
  const place = areMarksKept && JSON.parse(sessionStorage.getItem(PLACE));
  const wanted = place?.hash === location.hash && rowOf(place.key);
  if (!wanted) return;
  wanted.focus({ preventScroll: true });
  scrollBy(0, wanted.getBoundingClientRect().top - place.top);
}

recallMarks();
tell(asideNote(setAside()));
readAddress();
returnToPlace();
