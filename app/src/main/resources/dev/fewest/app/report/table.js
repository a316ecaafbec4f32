// Tables that the reader can sort, and long lists that are shown a page at a time.

const collator = new Intl.Collator("en", { numeric: true });

/** A copy in the order of each item's number or text. Ties keep their order, and items with null come last. */
function sorted(items, valueOf, descending = false) {
  const compare = (one, other) => (typeof one === "string" ? collator.compare(one, other) : (one > other) - (one < other));
  const pairs = items.map((item) => [valueOf(item) ?? null, item]);
  const known = pairs.filter(([value]) => value !== null).sort(([one], [other]) => compare(one, other) * (descending ? -1 : 1));
  return [...known, ...pairs.filter(([value]) => value === null)].map(([, item]) => item);
}

/**
 * A table whose columns are {title, cell, value, kind}: a click on the title sorts by the value, and the kind is a style.
 * The first column heads the rows. On a phone, a row of many columns is wrapped unless they are `narrow`.
 */
function table(label, columns, rows, { perPage = Number.MAX_SAFE_INTEGER, narrow = false } = {}) {
  const align = (column) => ({ class: column.kind ?? "", "data-title": column.title });
  const line = (row) => html("tr", {}, columns.map((column, index) =>
    html(index ? "td" : "th", { ...(index ? {} : { scope: "row" }), ...align(column) }, column.cell(row))));
  const heads = columns.map((column, index) =>
    html("th", { scope: "col", ...align(column) }, html("button", { onclick: () => sortBy(index) }, column.title)));
  const pages = pager(perPage, html("tbody"), line);

  function sortBy(index) {
    const descending = heads[index].getAttribute("aria-sort") === "ascending";
    heads.forEach((head) => head.removeAttribute("aria-sort"));
    heads[index].setAttribute("aria-sort", descending ? "descending" : "ascending");
    pages.show(sorted(rows, columns[index].value, descending));
  }

  pages.show(rows);
  return html("div", { class: "stack" },
    html("div", { class: "scroll", role: "region", "aria-label": label, tabindex: 0 },
      html("table", { class: columns.length > 3 && !narrow ? "many" : "" }, html("thead", {}, html("tr", {}, heads)), pages.list)),
    rows.length > perPage && pages.controls);
}

const textColumn = (title, value) => ({ title, value, cell: value });

/** A column of figures; a value may be null. */
const numberColumn = (title, value, spell = grouped) =>
  ({ title, value, kind: "number", cell: (row) => (value(row) === null ? "–" : spell(value(row))) });

/** As `numberColumn`, with bars in proportion to the rows' values. */
function barColumn(title, rows, value, spell) {
  const most = rows.reduce((largest, row) => Math.max(largest, value(row) ?? 0), 1);
  const bar = (size) => html("span", { class: "fill", style: { width: `${size && Math.max(1, 100 * size / most)}%` } });
  const figure = numberColumn(title, value, spell).cell;
  return {
    title,
    value,
    kind: "bars",
    cell: (row) => html("div", { class: "gauge" },
      html("span", { class: "track" }, bar(value(row) ?? 0)), html("span", { class: "number" }, figure(row))),
  };
}

/** Fills `list` with a page of items at a time; `render` turns an item into a node. */
function pager(perPage, list, render) {
  let items = [];
  let first = 0;
  const place = html("span", { class: "faint", role: "status" });
  const back = html("button", { "aria-label": "Previous page", onclick: () => turnTo(first - perPage) }, "‹");
  const forth = html("button", { "aria-label": "Next page", onclick: () => turnTo(first + perPage) }, "›");

  function turnTo(index) {
    if (index < 0 || (index > 0 && index >= items.length)) return;
    first = index;
    const end = Math.min(items.length, first + perPage);
    list.replaceChildren(...items.slice(first, end).map((item) => render(item)));
    place.textContent = end ? `${grouped(first + 1)}–${grouped(end)} of ${grouped(items.length)}` : "Nothing matches.";
    back.hidden = forth.hidden = items.length <= perPage;
    back.setAttribute("aria-disabled", first === 0);
    forth.setAttribute("aria-disabled", end === items.length);
  }

  return {
    list,
    controls: html("div", { class: "row spread" }, back, place, forth),
    /** Opens the page that has the wanted item, or else the first. */
    show(all, wanted) {
      items = all;
      turnTo(Math.floor(Math.max(0, items.indexOf(wanted)) / perPage) * perPage);
    },
  };
}
