// The reviewer's marks, kept in the browser under this run's id, and how far they reach in the
// random queue. For them to be a fair sample (docs/decisions.md), the page must:
//
// - lead to the queue's first unmarked answer. One that was marked elsewhere keeps its place and
//   counts. One that is skipped ends the start, so the way past a hard one is `unsure`;
// - ask for a number of marks that does not depend on what they say;
// - show nothing in the queue that comes of the scores (decision, weakest fact, rivals, verdict,
//   suggestion), and no gold or running share of mistakes. Facts stand in their own order;
// - set no mark by default.

const MARKS = run.marks;
const PREFIX = `fgconf ${run.id} `;
const marks = new Map();  // by an answer's or a fact's `key`
let areMarksKept = true;

/** One entry a mark, so that two tabs on one report cannot overwrite each other's. */
function setMark(key, mark) {
  mark ? marks.set(key, mark) : marks.delete(key);
  try {
    mark ? localStorage.setItem(PREFIX + key, mark) : localStorage.removeItem(PREFIX + key);
  } catch {
    areMarksKept = false;  // storage is blocked or full
  }
}

function recallMarks() {
  if (!areMarksKept) return;
  try {
    const kept = Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX));
    marks.clear();
    for (const [name, mark] of kept) marks.set(name.slice(PREFIX.length), mark);
  } catch {
    areMarksKept = false;
  }
}

const numbered = [...answers].sort((one, other) => one.order - other.order);
const queue = numbered.slice(0, run.queued);
const itemsOf = (answer) => [...answer.facts, answer];
const isMarked = (answer) => itemsOf(answer).every((item) => marks.has(item.key));

/** How many answers of the queue are marked before its first gap. */
function unbrokenStart() {
  const gap = queue.findIndex((answer) => !isMarked(answer));
  return gap < 0 ? queue.length : gap;
}
