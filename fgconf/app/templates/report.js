// Only a page of the matches is laid out at a time, which keeps 10,000 questions quick.
const [search, count, more] = ["search", "count", "more"].map((id) => document.getElementById(id));
const fold = (text) => text.normalize("NFKC").toLowerCase();
const cards = [...document.querySelectorAll("article")];
const texts = cards.map((card) => fold(card.textContent));
const page = Number(more.dataset.page);
let limit = page;

function show() {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  let found = 0;
  cards.forEach((card, index) => {
    const hidden = !words.every((word) => texts[index].includes(word)) || ++found > limit;
    if (card.hidden !== hidden) card.hidden = hidden;
  });
  count.textContent = `Showing ${Math.min(found, limit)} of ${found}`;
  more.hidden = found <= limit;
}

search.addEventListener("input", () => { limit = page; show(); });
more.addEventListener("click", () => { limit += page; show(); });
show();
