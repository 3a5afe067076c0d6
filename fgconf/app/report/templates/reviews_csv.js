// Marks to and from reviews.csv. It holds no score, so it can be filled in a spreadsheet.

/** Always quoted, and with the guard of core/files.py before what a spreadsheet would run. */
function cell(value = "") {
  if (typeof value === "number" || value === "") return value;
  const isFormula = /^[\t\r]|^[\s\x1c-\x1f\x85]*[=+\-@＝＋－＠]/.test(value) && !/^-[0-9]+(\.[0-9]+)?$/.test(value);
  return `"${isFormula ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/** In a spreadsheet, "$25" says nothing without its row and column, or an item without its heading. */
const leadOf = (item) => item.leads ? `${item.leads.at(-1).replace(/[:：]$/, "")}: ` : "";

function reviewsCsv() {
  const rows = numbered.flatMap((answer) => itemsOf(answer).map((item) => {
    const fields = {
      key: answer.name, order: answer.order, id: answer.id, position: item.position,
      mark: marks.get(item.key), question: answer.question, text: leadOf(item) + (item.text ?? item.answer ?? ""),
    };
    return run.columns.map((name) => cell(fields[name]));
  }));
  return `\ufeff${[run.columns, ...rows].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}

/** Rows of cells. Spreadsheets also save with semicolons or tabs, which the heading shows. */
function csvRows(text) {
  const delimiter = text.match(/position"? *([,;\t|])/i)?.[1] ?? text.match(/[,;\t]/)?.[0] ?? ",";
  const field = new RegExp(`(?:"([^"]*(?:""[^"]*)*)"|(?!")([^${delimiter}\\r\\n]*))(${delimiter}|\\r\\n|[\\r\\n]|$)`, "y");
  const rows = [[]];
  while (field.lastIndex < text.length) {
    const found = field.exec(text);
    if (!found) throw new Error(say("bad_quotes", { row: rows.length }));
    rows.at(-1).push(found[1]?.replaceAll('""', '"') ?? found[2]);
    if (found[3] !== delimiter) rows.push([]);
  }
  return rows;
}

/** The file's marks by key, also of answers that are not here.
    Any fault is thrown, so that a file is loaded whole or not at all. */
function marksIn(bytes) {
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(words.not_utf8);
  }
  const plain = (typed = "") => typed.normalize("NFKC").trim().toLowerCase();  // a Japanese keyboard types full-width letters
  const rows = csvRows(text);
  // Version 1 has `run` in the place of `key`, and knows an answer by that and its `order`.
  const headings = (cells) => cells.map((name) => plain(name).replace(/^run$/, "key"));
  const top = rows.findIndex((cells) => ["key", "position", "mark"].every((name) => headings(cells).includes(name)));
  if (top < 0) throw new Error(words.bad_heading);
  const heading = headings(rows[top]);
  const named = new Map(answers.flatMap((answer) => [[answer.name, answer], [answer.was.slice(0, 2).join(" "), answer]]));
  const asked = new Set(answers.map((answer) => answer.question));
  const found = new Map();
  rows.slice(top + 1).forEach((cells, index) => {
    const cellOf = (name) => cells[heading.indexOf(name)]?.trim() ?? "";
    const [key, mark] = [plain(cellOf("key")), plain(cellOf("mark"))];
    const [order, position] = [Number(plain(cellOf("order"))), Number(plain(cellOf("position")))];
    const fault = (name) => new Error(say(name, { row: top + index + 2, mark }));
    if (!mark) return;
    const isOld = key.startsWith("run-") && Number.isInteger(order) && order > 0;
    if (!isOld && !key.startsWith(run.version)) throw fault("bad_key");
    if (!MARKS.includes(mark)) throw fault("bad_mark");
    const name = isOld ? `${key} ${order}` : key;
    const answer = named.get(name);
    const itemKey = `${answer?.name ?? name} ${position}`;
    if (answer ? !items.has(itemKey) : !Number.isInteger(position) || position < 0) throw fault("bad_place");
    // A question that a spreadsheet has rewritten is harmless; another answer's is not.
    if (answer && cellOf("question") !== answer.question && asked.has(cellOf("question"))) throw fault("other_question");
    if ((found.get(itemKey) ?? mark) !== mark) throw fault("two_marks");
    found.set(itemKey, mark);
  });
  return found;
}
