// Small parts of every page. Text only ever enters the page as text nodes and attribute values, never as markup.

const TONES = {
  solved: "good", agree: "good", complete: "good", unsolvable: "plain", unsupported: "plain",
  solvable: "info", limit: "warn", inconclusive: "warn", unproven: "warn", "costs differ": "warn",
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

const engineOf = ({ engine, engineOptions }) =>
  engine && [engine, ...Object.entries(engineOptions).map((option) => option.join("="))].join(", ");

/** A flag as it would be typed, once for each value. */
const flagsOf = (name, values) => values.map((value) =>
  `--${name}${["", "true"].includes(value) ? "" : ` ${/\s/.test(value) ? `"${value}"` : value}`}`);

/** The end of a sentence about what cannot be done, if some moves were forbidden. */
function forbidding() {
  const { forbid } = report.summary.settings;
  return forbid ? ` with ${flagsOf("forbid", forbid).join(" ")}` : "";
}

function select(label, choices, onchange) {
  const options = choices.map(([value, text]) => html("option", { value }, text));
  return html("select", { "aria-label": label, onchange }, options);
}
