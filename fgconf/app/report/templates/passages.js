// An answer's passages. The checker's quote would give its verdict away in the random queue, so
// there each claim gets the sentence that shares most of its words, found from the text alone.

const LEAST_SHARED = 0.4;  // of a claim's words, for a sentence to be worth showing
const SENTENCE = /\S.{0,400}?(?:[.!?](?=\s)|[。！？]|$)|\S.{0,400}/gm;
const WORD = /\p{N}+|\p{sc=Han}|[ァ-ー]+|[^\P{L}\p{sc=Han}ぁ-ー]{4,}/gu;

// Raw samples and passages are most of the file, so they are parsed when one is first needed.
let sources;

/** Its distinct raw replies with their counts, and its passages. */
function sourcesOf(answer) {
  sources ??= JSON.parse(byId("sources").textContent);
  return sources[answer.index];
}

const passages = (answer) => sourcesOf(answer)[1].map((text, at) =>
  element("p", "source", element("b", "label", `${say("passage", { n: at + 1 })} `), text));
const passagesBeside = (answer) => element("div", "passages", passages(answer));

/** Numbers, kanji, katakana words, and the stems of words of four letters or more. */
const stemsOf = (text) => new Set(fold(text).match(WORD)?.map((word) => word.slice(0, 4)));

function closestWording(answer, claim) {
  answer.sentences ??= sourcesOf(answer)[1].flatMap((passage, at) =>
    [...passage.matchAll(SENTENCE)].map(({ 0: text, index }) => ({ text, index, passage: at + 1, stems: stemsOf(text) })));
  const wanted = [...stemsOf(claim)];
  const shared = answer.sentences.map(({ stems }) => wanted.filter((stem) => stems.has(stem)).length);
  const most = shared.reduce((one, other) => Math.max(one, other), 0);
  return most > 0 && most >= LEAST_SHARED * wanted.length && answer.sentences[shared.indexOf(most)];
}

/** Show where a row stands in the response, and scroll the passages to its closest wording. */
function pointAt(shownRow) {
  const article = shownRow.closest("article");
  const around = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    return range;
  };
  highlight("current", piecesOf(shownRow.item, article).map(around));
  highlight("closest", []);
  if (!shownRow.wording) return;
  const { text, index, passage } = shownRow.wording;
  const pane = article.querySelector(".passages");
  const range = around(pane.children[passage - 1].lastChild);
  range.setStart(range.startContainer, index);
  range.setEnd(range.startContainer, index + text.length);
  highlight("closest", [range]);
  pane.scrollTop += range.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
}
