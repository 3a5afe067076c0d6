// Marks to and from reviews.csv. It holds no score, so it can be filled in a spreadsheet.

/** Always quoted, and with the guard of core/files.py before what a spreadsheet would run. */
function cell(value = "") {
  if (typeof value === "number" || value === "") return value;
  const isFormula = /^[\t\r]|^[\s\x1c-\x1f\x85]*[=+\-@＝＋－＠]/.test(value) && !/^-[0-9]+(\.[0-9]+)?$/.test(value);
  return `"${isFormula ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

function reviewsCsv() {
  const rows = numbered.flatMap((answer) => itemsOf(answer).map((item) => {
    const fields = {
      run: run.id, order: answer.order, id: answer.id, position: item.position,
      mark: marks.get(item.key), question: answer.question, text: item.text ?? item.answer,
    };
    return run.columns.map((name) => cell(fields[name]));
  }));
  return `\ufeff${[run.columns, ...rows].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}

/** Rows of cells. Spreadsheets also save with semicolons or tabs, which the heading shows. */
function csvRows(text) {
  const delimiter = text.match(/[,;\t]/)?.[0] ?? ",";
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

/** The file's marks by key. Any fault is thrown, so that a file is loaded whole or not at all. */
function marksIn(bytes) {
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(words.not_utf8);
  }
  const [firstRow, ...rows] = csvRows(text);
  const heading = firstRow.map((name) => name.trim().toLowerCase());
  if (!["run", "order", "position", "mark"].every((name) => heading.includes(name))) throw new Error(words.bad_heading);
  const withId = new Map(answers.map((answer) => [answer.id, answer]));
  const found = new Map();
  rows.forEach((cells, index) => {
    const { run: runId, order, position, id, question, mark: typed } =
      Object.fromEntries(run.columns.map((name) => [name, cells[heading.indexOf(name)]?.trim() ?? ""]));
    const mark = typed.toLowerCase();
    const fault = (name) => new Error(say(name, { row: index + 2, mark }));
    if ((runId || mark) && runId !== run.id) throw fault("other_run");
    if (!mark) return;
    if (!MARKS.includes(mark)) throw fault("bad_mark");
    const answer = numbered[Number(order) - 1];
    const item = position ? answer?.facts.find((fact) => fact.position === Number(position)) : answer;
    if (!item) throw fault("bad_place");
    // An id that a spreadsheet has rewritten is harmless; another answer's is not.
    if (id !== answer.id && withId.has(id) && (withId.get(id).question ?? "") === question) throw fault("other_id");
    if ((found.get(item.key) ?? mark) !== mark) throw fault("two_marks");
    found.set(item.key, mark);
  });
  return found;
}
