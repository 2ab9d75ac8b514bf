"use strict";

const collator = new Intl.Collator("en", { numeric: true });

function setMath(element) {
  const source = element.textContent;
  try {
    const options = { output: "mathml", strict: "ignore", maxSize: 5 };
    katex.render(source, element, options);
    element.title = source;
  } catch {
    // The command is unknown to KaTeX, or the page was parted from it. The source still reads.
    element.textContent = source;
  }
}

function compareCells(a, b) {
  if (a.dataset.number && b.dataset.number) {
    return collator.compare(a.dataset.unit ?? "", b.dataset.unit ?? "")
      || Number(a.dataset.number) - Number(b.dataset.number);
  }
  return Boolean(b.dataset.number) - Boolean(a.dataset.number)
    || collator.compare(a.textContent, b.textContent);
}

function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const cell = (row) => row.cells[heading.cellIndex] ?? row.lastElementChild;
  const isEmpty = (row) => cell(row).textContent === "";
  const rows = [...body.rows];
  rows.sort((a, b) => isEmpty(a) - isEmpty(b) || sign * compareCells(cell(a), cell(b)));
  for (const row of rows) body.append(row);
}

function search(section, query) {
  const words = query.toLowerCase().split(/\s+/);
  for (const table of section.querySelectorAll("table")) {
    const rows = [...table.tBodies[0].rows];
    for (const row of rows) {
      const text = [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
      row.hidden = !words.every((word) => text.includes(word));
    }
    const shown = rows.filter((row) => !row.hidden).length;
    const count = table.closest(".group")?.querySelector(".count");
    if (count) count.textContent = shown < rows.length ? `${shown} of ${rows.length}` : shown;
  }
}

/** Scrolls the element's own pane, and not the page, if the element is out of sight. */
function reveal(element) {
  const pane = element.closest(".text, .scroller");
  const frame = pane.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  if (box.height > 0 && (box.top < frame.top + 30 || box.bottom > frame.bottom)) {
    pane.scrollTop += box.top - frame.top - frame.height / 3;
  }
}

/** Lights up all parts of a result when the pointer or the focus is on its row or its span. */
function connect(paper) {
  const results = new Map();
  for (const row of paper.querySelectorAll("tr[data-id]")) {
    results.set(row.dataset.id, { row, marks: [] });
  }
  const owners = new Map();
  for (const span of paper.querySelectorAll("[data-marks]")) {
    for (const [id, part] of span.dataset.marks.split(" ").map((mark) => mark.split(":"))) {
      results.get(id).marks.push({ span, part });
      if (part === "quantity" || (part === "symbol" && !owners.has(span))) {
        owners.set(span, results.get(id));
      }
    }
  }
  const resultAt = (target) => results.get(target.closest("tr")?.dataset.id) ?? owners.get(target);

  let lit;
  function light(result) {
    lit?.row.classList.remove("lit");
    lit?.marks.forEach(({ span }) => delete span.dataset.lit);
    lit = result;
    lit?.row.classList.add("lit");
    lit?.marks.forEach(({ span, part }) => (span.dataset.lit = `${span.dataset.lit ?? ""} ${part}`));
  }

  function show({ target, type }) {
    const result = resultAt(target);
    const focused = paper.querySelector(":focus");
    light(result ?? (focused && resultAt(focused)));
    if (owners.has(target)) {
      reveal(result.row);
    } else if (result && type === "focusin") {
      reveal(result.marks.find(({ part }) => part === "quantity" || part === "description").span);
    }
  }
  paper.addEventListener("mouseover", show);
  paper.addEventListener("focusin", show);
}

document.querySelectorAll(".math").forEach(setMath);
document.querySelectorAll(".paper").forEach(connect);
document.addEventListener("click", ({ target }) => {
  const heading = target.closest("th");
  if (heading) sortBy(heading);
});
document.addEventListener("input", ({ target }) => search(target.closest("section"), target.value));
