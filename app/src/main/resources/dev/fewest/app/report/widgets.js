// Small parts of every page. Text only ever enters the page as text nodes and attribute values, never as markup.

const TONES = {
  solved: "good", agree: "good", complete: "good", unsolvable: "plain", unsupported: "plain",
  limit: "warn", inconclusive: "warn",
};

/** The children that are not left out by being null, false or empty. */
const present = (children) => children.flat().filter((child) => child || child === 0);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(node.style, value);
    else node.setAttribute(name, value);
  }
  for (const child of present(children)) node.append(child);
  return node;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Numbers may arrive as strings, since they can have too many digits for JavaScript's. */
const grouped = (number) => String(number).replace(/\d+/, (whole) => BigInt(whole).toLocaleString("en-US"));
const counted = (number, noun) => `${grouped(number)} ${noun}${String(number) === "1" ? "" : "s"}`;

function duration(micros) {
  if (micros < 1e6) return `${(micros / 1e3).toFixed(micros < 1e4 ? 2 : 0)} ms`;
  return `${(micros / 1e6).toFixed(2)} s`;
}

function size(bytes, base = 1024) {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / Math.log2(base) + 1e-9));
  return `${Number((bytes / base ** power).toPrecision(3))} ${["B", "KB", "MB", "GB"][power]}`;
}

const faint = (...children) => html("span", { class: "faint" }, ...children);
const mono = (text) => html("span", { class: "mono" }, text);
const badge = (status, text = status) => html("span", { class: `badge ${TONES[status] ?? "bad"}` }, text);
const notice = (status, text) => text && html("p", { class: `notice ${TONES[status] ?? "bad"}` }, text);

const card = (title, aside, ...children) =>
  html("section", { class: "card" }, html("div", { class: "row spread" }, html("h2", {}, title), aside), ...children);

/** A list of [label, value] pairs, without those that have no value. */
function facts(pairs) {
  const rows = pairs.filter(([, value]) => value || value === 0);
  return html("dl", { class: "facts" }, ...rows.map(([label, value]) => [html("dt", {}, label), html("dd", {}, value)]));
}

/** What every command says about an instance. */
function instanceFacts(item) {
  const options = Object.entries(item.options).filter(([, value]) => value !== "");
  return [
    ["Instance", mono(item.instance)],
    ...options.map(([name, value]) => [`--${name}`, mono(value)]),
    ["From", item.place],
    ["Expected", item.expected === "-1" ? "unsolvable" : item.expected && grouped(item.expected)],
  ];
}

function select(label, choices, onchange) {
  const options = choices.map(([value, text]) => html("option", { value }, text));
  return html("select", { "aria-label": label, onchange }, options);
}

/** A table whose columns are {title, cell, kind}, where the kind is a style; the first one heads the rows. */
function table(label, columns, rows) {
  const align = (column) => ({ class: column.kind ?? "", "data-title": column.title });
  const head = columns.map((column) => html("th", { scope: "col", ...align(column) }, column.title));
  const body = rows.map((row) => html("tr", {}, columns.map((column, index) =>
    html(index ? "td" : "th", { ...(index ? {} : { scope: "row" }), ...align(column) }, column.cell(row)))));
  return html("div", { class: "scroll", role: "region", "aria-label": label, tabindex: 0 },
    html("table", { class: columns.length > 3 ? "many" : "" }, html("thead", {}, html("tr", {}, head)), html("tbody", {}, body)));
}

/** A column of bars in proportion to the rows' values, each with its figure; a value may be null. */
function barColumn(title, rows, valueOf, spell) {
  const most = rows.reduce((largest, row) => Math.max(largest, valueOf(row) ?? 0), 1);
  const bar = (value) => html("span", { class: "fill", style: { width: `${value && Math.max(1, 100 * value / most)}%` } });
  return {
    title,
    kind: "bars",
    cell: (row) => html("div", { class: "gauge" }, html("span", { class: "track" }, bar(valueOf(row) ?? 0)),
      html("span", { class: "number" }, valueOf(row) === null ? "–" : spell(valueOf(row)))),
  };
}

/** Shows a long list a page at a time; `render` turns a page's items into a node. */
function pager(perPage, render) {
  let items = [];
  let first = 0;
  const page = html("div");
  const place = html("span", { class: "faint", role: "status" });
  const back = html("button", { "aria-label": "Previous page", onclick: () => turnTo(first - perPage) }, "‹");
  const forth = html("button", { "aria-label": "Next page", onclick: () => turnTo(first + perPage) }, "›");

  function turnTo(index) {
    if (index < 0 || (index > 0 && index >= items.length)) return;
    first = index;
    const end = Math.min(items.length, first + perPage);
    page.replaceChildren(render(items.slice(first, end)));
    place.textContent = end ? `${grouped(first + 1)}–${grouped(end)} of ${grouped(items.length)}` : "Nothing matches.";
    back.hidden = forth.hidden = items.length <= perPage;
    back.setAttribute("aria-disabled", first === 0);
    forth.setAttribute("aria-disabled", end === items.length);
  }

  return {
    node: html("div", { class: "stack" }, page, html("div", { class: "row spread" }, back, place, forth)),
    /** Opens the page that has the wanted item, or else the first. */
    show(all, wanted) {
      items = all;
      turnTo(Math.floor(Math.max(0, items.indexOf(wanted)) / perPage) * perPage);
    },
  };
}
