// What is on the screen, and what the mouse and the keys do to it. Only a page of the matches is
// laid out at a time, which keeps 10,000 questions quick.

const main = document.querySelector("main");
const MOST_PRINTED = 1000;
const view = { queue: "doubt", filter: "all", search: "" };
let matches = [];  // of the search
let listed = [];  // of the search and the filter, or the random queue
let lastRow;  // where the keys were, before a button took the focus

const isBlind = () => view.queue === "random";
const rowsIn = (part) => [...part?.querySelectorAll(".row") ?? []];
const unmarkedIn = (part) => rowsIn(part).filter((each) => !marks.has(each.item.key));
const shownRows = () => rowsIn(main);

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
  showUpTo(run.page);
  showProgress();
  scrollTo(0, Math.min(scrollY, document.querySelector("header").offsetHeight));
  if (isBlind()) focusFirstGap();
}

function showUpTo(limit) {
  main.append(...listed.slice(main.childElementCount, limit).map((answer) => card(answer, isBlind())));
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
  const values = { start, target, waiting, stop, needed: stop - start, gap: start + 1 };
  const sentences = start < target ? ["needed", waiting && "waiting"] : [target ? "enough" : "empty_queue", stop && "further"];
  byId("progress").textContent = sentences.filter(Boolean).map((name) => say(name, values)).join(" ");
  Object.assign(document.querySelector("progress"), { max: target || 1, value: start });
  byId("next").hidden = start === queue.length;
  if (!areMarksKept) tell(words.not_kept, true);
}

function showMarks() {
  shownRows().forEach(showMark);
  showProgress();
}

// Marking

function focusRow(wanted) {
  wanted?.focus({ preventScroll: true });
  // With no quote to go by, the reviewer needs the passages. Opening all at once would be slow.
  const passages = isBlind() && wanted?.parentNode.querySelector("details");
  if (passages) Object.assign(passages, { open: true }).fill();
  for (const part of [wanted?.parentNode, wanted]) part?.scrollIntoView({ block: "nearest" });
}

function focusFirstGap() {
  const start = unbrokenStart();
  showUpTo(start + 10);
  focusRow(unmarkedIn(main.children[start])[0]);
}

function step(from, by) {
  if (by > 0 && from === shownRows().at(-1)) showMore();
  const rows = shownRows();
  const isInSight = (each) => each.getBoundingClientRect().top >= document.querySelector("nav").getBoundingClientRect().bottom;
  focusRow(from ? rows[rows.indexOf(from) + by] : rows.find(isInSight));
}

function markRows(rows, mark) {
  for (const each of rows) {
    setMark(each.item.key, mark);
    showMark(each);
  }
  byId("save").classList.add("unsaved");
  tell("");
  showProgress();
}

main.addEventListener("focusin", ({ target }) => { lastRow = target.closest(".row") ?? lastRow; });
const backToRow = () => lastRow?.focus({ preventScroll: true });

main.addEventListener("click", ({ target }) => {
  const clicked = target.closest(".row");
  if (target.dataset.mark) {
    markRows([clicked], marks.get(clicked.item.key) === target.dataset.mark ? undefined : target.dataset.mark);
    clicked.focus({ preventScroll: true });
  } else if (target.matches(".rest")) {
    markRows(unmarkedIn(target.closest("article")), "right");
    focusFirstGap();
  } else if (target.matches("mark") && getSelection().isCollapsed) {
    focusRow(shownRows().find((each) => each.item === target.item));
  }
});

const MARK_KEYS = { r: "right", w: "wrong", u: "unsure", 1: "right", 2: "wrong", 3: "unsure" };

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const key = event.key.toLowerCase();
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
  byId("save").classList.remove("unsaved");
  tell(say("saved", { n: marks.size }));
  backToRow();
});

byId("load").addEventListener("click", () => { backToRow(); byId("file").click(); });

byId("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  try {
    const found = [...marksIn(await file.arrayBuffer())];
    const changed = found.filter(([key, mark]) => (marks.get(key) ?? mark) !== mark).length;
    for (const [key, mark] of found) setMark(key, mark);
    render();
    tell(say("loaded", { n: found.length, changed }));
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
byId("more").addEventListener("click", showMore);
byId("next").addEventListener("click", focusFirstGap);
addEventListener("popstate", readAddress);
addEventListener("storage", () => { recallMarks(); showMarks(); });
addEventListener("pageshow", ({ persisted }) => { if (persisted) { recallMarks(); readAddress(); } });
addEventListener("beforeunload", (event) => {
  if (!areMarksKept && byId("save").classList.contains("unsaved")) event.preventDefault();
});
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("header details:not([open])");
  for (const part of closed) part.open = true;
  addEventListener("afterprint", () => closed.forEach((part) => { part.open = false; }), { once: true });
  showUpTo(MOST_PRINTED);
});

recallMarks();
readAddress();
