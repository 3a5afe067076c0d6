// The reviewer's marks, kept in the browser by what was marked, and how far they reach in the
// random queue. For them to be a fair sample (docs/decisions.md), the page must:
//
// - lead to the queue's first unmarked answer. One that was marked elsewhere keeps its place and
//   counts. One that is skipped ends the start, so the way past a hard one is `unsure`;
// - ask for a number of marks that does not depend on what they say;
// - show nothing in the queue that comes of the scores (decision, weakest fact, rivals, verdict,
//   suggestion), and no gold or running share of mistakes. Facts stand in their own order;
// - set no mark by default.

const MARKS = run.marks;
const PREFIX = "fgconf mark ";
const PAGE = location.pathname;
const itemsOf = (answer) => [...answer.facts, answer];
const items = new Map(answers.flatMap(itemsOf).map((item) => [item.key, item]));
// By `key`: the `mark`, what it was when last `saved` to a file or loaded from one, and the `page`
// that set it. Those of answers that are not in this run stay, in case the answer comes back.
const entries = new Map();
const marks = new Map();  // of this run's answers and facts
let areMarksKept = true;

function remember(key, entry) {
  entries.set(key, entry);
  entry.mark && items.has(key) ? marks.set(key, entry.mark) : marks.delete(key);
}

/** One entry a mark, so that two tabs on one report cannot overwrite each other's. */
function update(key, change) {
  const entry = { ...entries.get(key), ...change };
  remember(key, entry);
  try {
    entry.mark || entry.saved || entry.adopted ? localStorage.setItem(PREFIX + key, JSON.stringify(entry)) : localStorage.removeItem(PREFIX + key);
  } catch {
    areMarksKept = false;  // storage is blocked or full
  }
}

function recallMarks() {
  if (!areMarksKept) return;
  try {
    const kept = new Map(Object.entries(localStorage));
    entries.clear();
    marks.clear();
    for (const [name, entry] of kept) if (name.startsWith(PREFIX)) remember(name.slice(PREFIX.length), JSON.parse(entry));
    if ([...kept.keys()].some((name) => name.startsWith("fgconf run-"))) adoptOldMarks(kept);
  } catch {
    areMarksKept = false;
  }
}

/** Pages that saved version 1 kept a mark under its run, position and id. They may still need it. */
function adoptOldMarks(kept) {
  for (const answer of answers) {
    const [oldRun, , id] = answer.was;
    for (const { key, position = 0 } of itemsOf(answer)) {
      const mark = kept.get(`fgconf ${oldRun} ${position} ${id}`);
      if (mark && !entries.has(key)) update(key, { mark, page: PAGE, adopted: true });
    }
  }
}

const isUnsaved = () => [...entries].some(([key, { mark, saved }]) => items.has(key) && mark !== saved);
const answersAmong = (keys) => new Set(keys.map((key) => key.replace(/ \d+$/, ""))).size;
/** The keys that were marked on this page, before a rerun changed their answers. */
const setAside = () => [...entries].filter(([key, { mark, page }]) => mark && page === PAGE && !items.has(key)).map(([key]) => key);

function noteSaved() {
  for (const [key, { mark, saved }] of entries) if (items.has(key) && mark !== saved) update(key, { saved: mark });
  for (const key of setAside()) update(key, { page: undefined });
}

const numbered = [...answers].sort((one, other) => one.order - other.order);
const queue = numbered.slice(0, run.queued);
const isMarked = (answer) => itemsOf(answer).every((item) => marks.has(item.key));

/** How many answers of the queue are marked before its first gap. */
function unbrokenStart() {
  const gap = queue.findIndex((answer) => !isMarked(answer));
  return gap < 0 ? queue.length : gap;
}
