// The run's answers, most doubtful first, and which of them a filter or a search finds.

const byId = (id) => document.getElementById(id);
const { run, words, answers } = JSON.parse(byId("data").textContent);
const MOST_SHOWN = 3;  // rivals on one line
const DOUBTFUL = 0.5;

function say(name, values) {
  return words[name].replace(/\{(\w+)\}/g, (_, field) => values[field].toLocaleString("en"));
}

const othersOf = (item) => [...item.rivals ?? [], ...item.variants ?? []];
const isDoubtful = (item) => item.confidence < DOUBTFUL || (item.verdict ?? "supported") !== "supported";
const isUnscored = (answer) => !answer.ok || [answer, ...answer.facts].every((item) => item.confidence === undefined);

answers.forEach((answer, index) => {
  // An answer takes a fact's names for what they share, so that one kind of row shows either.
  Object.assign(answer, {
    index, key: `0 ${answer.id}`, rivals: answer.answer_rivals,
    confidence: answer.answer_confidence, raw: answer.raw_answer_confidence ?? answer.answer_confidence,
  });
  for (const fact of answer.facts) {
    const isWhole = fact.sentence && !(fact.subject || fact.relation || fact.object);
    const text = isWhole ? fact.sentence : `(${fact.subject}, ${fact.relation}, ${fact.object})`;
    Object.assign(fact, { text, key: `${fact.position} ${answer.id}`, raw: fact.raw_confidence ?? fact.confidence });
  }
});

/** By raw score, like `verify` in questions.csv: a calibrator's curve may flatten two into one. */
function weakestOf(answer) {
  const scored = answer.facts.filter((fact) => fact.raw !== undefined).sort((one, other) => one.raw - other.raw);
  return answer.verify || scored[0]?.raw < scored.at(-1)?.raw ? scored[0] : undefined;
}

const wasCalibrated = (items) => items.some((item) => Math.abs(item.raw - item.confidence) > 1e-9);
const calibrated = { answers: wasCalibrated(answers), facts: answers.some((answer) => wasCalibrated(answer.facts)) };

const hasAny = (field) => answers.some((answer) => answer[field] !== undefined);
const hasDecisions = hasAny("decision");
const FILTERS = {
  all: () => true,
  review: hasDecisions
    ? (answer) => answer.decision !== "accept"
    : (answer) => isUnscored(answer) || isDoubtful(answer) || answer.facts.some(isDoubtful),
  ...hasDecisions && { accepted: (answer) => answer.decision === "accept" },
  ...hasAny("spurious") && { spurious: (answer) => answer.spurious },
  ...hasAny("answer_correct") && { wrong: (answer) => answer.answer_correct === false },
  unscored: isUnscored,
  marked: (answer) => marks.has(answer.key) || answer.facts.some((fact) => marks.has(fact.key)),
};

// What Unicode does not take apart into a plain letter and an accent.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", þ: "th" };

function fold(text) {
  return text.normalize("NFKD").toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđðıþ]/g, (letter) => PLAIN[letter])
    .replace(/[‘’‚ʼʻ′]/g, "'").replace(/[“”„]/g, '"').replace(/[‐–—−]/g, "-")
    .normalize("NFC");  // or か would find が
}

/** What the user and the models wrote, as far as the card shows it; none of the page's own words. */
function contentOf(answer) {
  const shown = (shares = []) => shares.slice(0, MOST_SHOWN).map(([text]) => text);
  return [
    answer.id, answer.question, answer.answer, answer.gold, answer.gold_evidence, shown(answer.rivals),
    answer.facts.map((fact) => [fact.text, fact.quote, fact.suggestion, shown(othersOf(fact)), shown(fact.rewordings)]),
  ].flat(3).join("\n");
}

function matching(query) {
  const wanted = fold(query).split(/\s+/).filter(Boolean);
  return answers.filter((answer) => wanted.every((word) => (answer.content ??= fold(contentOf(answer))).includes(word)));
}
