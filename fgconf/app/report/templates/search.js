// Which answers a search finds, and where in their cards.

// What Unicode does not take apart into a plain letter and an accent.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", þ: "th", ς: "σ" };
// Of scripts that set their words apart. Japanese does not, so it is found anywhere.
const LETTER = "[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\p{N}]";
let patterns = [];  // one for each word of the search

function fold(text) {
  return text.normalize("NFKD").toLowerCase()
    .replace(/[\u0300-\u036f*`]/g, "")  // markdown's marks may stand inside a word
    .replace(/[ßæœøłđðıþς]/g, (letter) => PLAIN[letter])
    .replace(/[‘’‚ʼʻ′]/g, "'").replace(/[“”„]/g, '"').replace(/[‐–—−]/g, "-")
    .normalize("NFC");  // or か would find が
}

/** What the user and the models wrote, as far as the card shows it; none of the page's own words. */
function contentOf(answer) {
  const shown = (shares = []) => shares.slice(0, MOST_SHOWN).map(([text]) => text);
  return answer.content ??= fold([
    answer.id, answer.question, answer.answer, answer.gold, answer.gold_evidence, shown(answer.rivals),
    answer.facts.map((fact) => [fact.text, quoteOf(fact), fact.suggestion, shown(othersOf(fact)), shown(fact.rewordings)]),
  ].flat(3).join("\n"));
}

/** The whole word; or, if no answer has it, as while it is being typed, the start of one. */
function patternOf(word) {
  const isLetter = (character) => new RegExp(LETTER, "u").test(character);
  const start = (isLetter(word[0]) ? `(?<!${LETTER})` : "") + word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const whole = new RegExp(start + (isLetter(word.at(-1)) ? `(?!${LETTER})` : ""), "gu");
  return answers.some((answer) => has(answer, { word, pattern: whole })) ? whole : new RegExp(start, "gu");
}

const has = (answer, { word, pattern }) => contentOf(answer).includes(word) && answer.content.search(pattern) >= 0;

function matching(query) {
  const wanted = fold(query).split(/\s+/).filter(Boolean).map((word) => ({ word, pattern: patternOf(word) }));
  patterns = wanted.map(({ pattern }) => pattern);
  return answers.filter((answer) => wanted.every((each) => has(answer, each)));
}

/** Highlights lie over the text and change none of it. An older browser shows none. */
function highlight(name, ranges, keepsEarlier = false) {
  if (!CSS.highlights) return;
  if (!keepsEarlier || !CSS.highlights.has(name)) CSS.highlights.set(name, new Highlight());
  for (const range of ranges) CSS.highlights.get(name).add(range);
}

function highlightSearch(cards) {
  const content = "h2, .id, .response > *, .claim, .why, .note";
  if (patterns.length) highlight("found", cards.flatMap((each) => [...each.querySelectorAll(content)]).flatMap(foundIn), true);
}

/** A word may run over several text nodes, and folding may change its length. */
function foundIn(part) {
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  const places = [];  // of each character of `folded`
  let folded = "";
  for (let node, block; node = walker.nextNode();) {
    if (node.parentNode.closest(".label, .tag, .good, .bad")) continue;
    const previous = block;
    block = node.parentNode.closest("td, th, li, div, small");
    if (block !== previous || node.previousSibling?.nodeName === "BR") folded += "\n";
    for (const { 0: character, index } of node.data.matchAll(/.[\p{M}ﾞﾟ]*/gsu)) {
      folded += fold(character);
      while (places.length < folded.length) places.push({ node, start: index, end: index + character.length });
    }
  }
  return patterns.flatMap((pattern) => [...folded.matchAll(pattern)]).map(({ 0: word, index }) => {
    const [first, last] = [places[index], places[index + word.length - 1]];
    return new StaticRange({ startContainer: first.node, startOffset: first.start, endContainer: last.node, endOffset: last.end });
  });
}
