// One answer as a card. Text enters the page as text nodes, so it can never be markup. The one
// exception is an audited response, which core/prose.py has escaped and rendered.

function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children.flat().filter(Boolean));
  return made;
}

const tag = (tone, text) => element("span", `tag ${tone}`, text);
const remark = (label, ...content) => element("div", "", element("span", "label", label), " ", ...content);

/** A `blind` card is built from the text alone: it holds nothing that depends on a score or on gold. */
function card(answer, blind) {
  const weakest = weakestOf(answer);
  const head = element("div", "head",
    element("h2", "", blind && element("span", "label", `${answer.order}. `), answer.question || say("untitled", answer)),
    !blind && tags(answer),
    blind ? restRight() : answer.question && element("small", "id", `id ${answer.id}`));
  const prose = run.audit && answer.answer && response(answer, blind);
  const beside = blind && answer.passages && passagesBeside(answer);
  return element("article", beside && "with-passages", head, prose, beside,
    element("div", "rows", itemsOf(answer).map((item) => row(answer, item, prose, blind, item === weakest))),
    !blind && answer.gold_evidence && element("p", "note",
      `${words.gold_evidence} ${answer.gold_evidence.map((fact) => `(${fact.join(", ")})`).join(" ")}`),
    !blind && element("div", "folds",
      answer.passages && onDemand(say("passages", { n: answer.passages }), () => passages(answer)),
      answer.samples && onDemand(say("samples", { n: answer.samples }), () => samples(answer))));
}

const restRight = () => Object.assign(element("button", "rest", words.rest_right), { tabIndex: -1 });

function tags(answer) {
  return [
    answer.decision && tag(answer.decision === "accept" ? "good" : "bad", words.decisions[answer.decision]),
    !answer.ok && tag("bad", answer.status),
    answer.mismatch && tag("bad", say("no_guarantee", answer)),
    answer.answer_correct === false && tag("bad", words.wrong_answer),
    answer.spurious && tag("bad", words.spurious),
  ];
}

function response(answer, blind) {
  const made = Object.assign(element("div", "response"), { innerHTML: answer.html });
  if (blind) {
    for (const finding of made.querySelectorAll(".finding")) finding.remove();
    for (const marked of made.querySelectorAll("mark")) marked.replaceWith(...marked.childNodes);
    made.normalize();
  }
  return made;
}

const piecesOf = (fact, prose) => [...prose?.querySelectorAll?.(`[data-claims~="${fact.position}"]`) ?? []];

/** A claim's words as the response shows them. A table's cell, or a list's item, means little without its headings. */
function sentenceOf(fact, prose) {
  const pieces = piecesOf(fact, prose);
  if (!pieces.length) return [fact.sentence];
  const blockOf = (piece) => piece.closest("td, th, li, div");
  const cell = pieces.at(-1).closest("td");
  const headings = cell?.contains(pieces[0]) && [cell.cellIndex && cell.parentNode.cells[0], cell.closest("table").rows[0].cells[cell.cellIndex]];
  const lead = headings ? `${headings.filter(Boolean).map((each) => each.textContent).join(", ")}: ` : pieces[0].closest("li") && leadOf(fact);
  return [
    lead && element("span", "label", lead),
    ...pieces.flatMap((piece, at) => [at && blockOf(piece) !== blockOf(pieces[at - 1]) && " ", ...piece.cloneNode(true).childNodes]),
  ];
}

/** `item` is one of the answer's facts, or the answer itself. */
function row(answer, item, prose, blind, isWeakest) {
  const buttons = MARKS.map((mark) => {
    const button = element("button", "", words.marks[mark]);
    button.dataset.mark = mark;
    button.tabIndex = -1;  // the row takes the keys
    return button;
  });
  const claim = element("div", "claim", item === answer ? answerClaim(answer) : factClaim(item, prose));
  const closest = blind && answer.passages && item !== answer && closestWording(answer, claim.textContent);
  const made = element("div", "row",
    !blind && score(answer, item),
    claim,
    closest && element("div", "why", remark(say("closest", { n: closest.passage }), element("q", "", closest.text))),
    !blind && element("div", "why", reasons(answer, item, isWeakest)),
    element("div", "marks", buttons));
  Object.assign(made, { tabIndex: 0, role: "group", item, wording: closest });
  showMark(made);
  return made;
}

function showMark(shownRow) {
  for (const button of shownRow.querySelectorAll("[data-mark]")) {
    button.setAttribute("aria-pressed", button.dataset.mark === marks.get(shownRow.item.key));
  }
}

function answerClaim(answer) {
  if (run.audit) return element("b", "", words.whole_response);
  return [element("span", "label", words.answer), " ", element("b", "", answer.answer || words.none)];
}

function factClaim(fact, prose) {
  if (fact.text === fact.sentence) return sentenceOf(fact, prose);
  return [fact.subject, " ", element("i", "", `–${fact.relation}→`), " ", fact.object,
    fact.sentence && element("small", "", sentenceOf(fact, prose))];
}

function score(answer, item) {
  if (item.confidence === undefined) return element("div", "score", "–");
  const isCalibrated = calibrated[item === answer ? "answers" : "facts"] && !answer.mismatch;
  const made = element("div", "score", item.confidence.toFixed(2),
    isCalibrated && element("small", "", say("raw", { score: item.raw.toFixed(2) })));
  made.style.background = `color-mix(in srgb, #c4e2f6 ${item.confidence * 100}%, #f8b278)`;
  return made;
}

function reasons(answer, item, isWeakest) {
  const isFact = item !== answer;
  const correct = isFact ? item.correct : answer.answer_correct;
  const gold = isFact ? item.gold_objects?.join(" / ") : answer.gold;
  const counted = (shares) => shares.slice(0, MOST_SHOWN).flatMap(([text, share], place) =>
    [place ? " · " : "", text, element("span", "label", `\u00a0(${Math.round(share * answer.samples)}/${answer.samples})`)]);
  const others = othersOf(item);
  const findings = [
    isWeakest && (answer.verify || item.verdict !== "supported") && tag("bad", answer.verify ? words.verify : words.weakest),
    item.verdict && element("b", item.verdict === "supported" ? "good" : isDenied(item) ? "bad" : "label", words.verdicts[item.verdict]),
    quoteOf(item) && (item.source || item.passage) && element("span", "label", item.source ? `${item.source}:` : say("passage", { n: item.passage })),
    quoteOf(item) && element("q", "", item.quote),
    correct !== undefined && element("b", correct ? "good" : "bad", correct ? words.graded_right : words.graded_wrong),
    gold ? say("gold", { gold }) : isFact && correct === false && words.not_in_gold,
  ].filter(Boolean);
  return [
    findings.length > 0 && element("div", "", findings.flatMap((finding) => [finding, " "])),
    item.suggestion && remark(words.witness, element("b", "", item.suggestion)),
    others.length > 0 && remark(words.others, counted(others)),
    item.rewordings && remark(words.rewordings, counted(item.rewordings)),
  ];
}

const samples = (answer) => sourcesOf(answer)[0].map(([text, count]) =>
  element("p", "source", count > 1 && element("b", "", `${count} ×\n`), text.trim() || words.none));

function onDemand(heading, content) {
  const made = element("details", "", element("summary", "", heading));
  made.fill = () => made.childElementCount > 1 || made.append(element("div", "", content()));
  made.addEventListener("toggle", made.fill);
  return made;
}
