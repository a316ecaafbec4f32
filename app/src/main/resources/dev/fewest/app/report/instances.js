// The list of a batch's instances, which can be searched, filtered and sorted, beside the one that is chosen.

const INSTANCES_PER_PAGE = 12;
const stacked = matchMedia("(max-width: 56rem)");

const SEVERITIES = ["MISMATCH", "UNSOLVABLE", "FAILURE", "LIMIT", "NONE"];

/** An order sorts by each item's `value`, which the list shows if the order can `spell` it. */
const PLAIN_ORDERS = [
  { title: "Problems first", value: (item) => SEVERITIES.indexOf(item.severity) },
  { title: "Input order", value: (item) => item.number },
];

const ORDERS = [
  ...PLAIN_ORDERS,
  { title: "Length", value: (item) => costOrNull(item.upperBound ?? item.distance) },
  { title: "Time", value: (item) => item.micros, spell: duration },
];

const costOrNull = (cost) => (cost && cost !== "-1" ? Number(cost) : null);
const isTroubled = (item) => item.severity !== "NONE";

/** An instance's status, with its distance or its bounds. */
function statusBadge({ status, severity, distance, lowerBound, upperBound }) {
  const settled = severity === "NONE" && costOrNull(distance) !== null;
  const figure = upperBound ? boundsText(lowerBound, upperBound) : settled && grouped(distance);
  return badge(status, figure && severity !== "MISMATCH" ? `${status} · ${figure}` : status);
}

/** Gives each item its number, and the end of an address: its id, with a count if an earlier item has the same. */
function linkItems(items) {
  const counts = new Map();
  for (const [number, item] of items.entries()) {
    item.number = number;
    const id = new URLSearchParams({ id: item.id }).toString();
    counts.set(id, (counts.get(id) ?? 0) + 1);
    item.link = `#${id}${counts.get(id) > 1 ? `&n=${counts.get(id)}` : ""}`;
  }
}

/** How well an item answers a search, from 0 for its very id; -1 if it does not. */
function closeness(item, words) {
  const id = item.id.toLowerCase();
  return [id === words, id.startsWith(words), id.includes(words), item.instance.toLowerCase().includes(words)].indexOf(true);
}

function instanceList(items, orders, onChoose) {
  const rank = report.summary.settings.rank?.[0].toLowerCase();
  const statusesOf = (item) => item.status.split(", ");
  let descending = Boolean(rank) && /^(true|yes|on|1)$/i.test(report.summary.settings.descending?.[0].trim());
  let chosen = null;

  function entry(item) {
    const { value, spell } = orders[order.value];
    return html("li", {}, html("button", { "aria-current": item === chosen, onclick: () => go(item) },
      html("span", { class: "name" }, item.id),
      statusBadge(item),
      html("span", { class: "mono faint" }, item.instance.slice(0, 200)),
      spell && html("span", { class: "figure" }, (value(item) ?? null) === null ? "–" : spell(value(item), item))));
  }

  function matching() {
    const words = search.value.trim().toLowerCase();
    const found = items
      .filter((item) => !status.value || statusesOf(item).includes(status.value))
      .filter((item) => !words || closeness(item, words) >= 0);
    const ordered = sorted(found, orders[order.value].value, descending);
    return words ? sorted(ordered, (item) => closeness(item, words)) : ordered;
  }

  function choose(item, byUser) {
    const focused = pages.list.contains(document.activeElement);
    chosen = item;
    pages.show(matching(), item);
    if (focused) pages.list.querySelector("[aria-current=true]")?.focus({ preventScroll: true });
    onChoose(item, byUser);
  }

  function go(item) {
    choose(item, true);
    location.hash = item.link;
  }

  function followAddress() {
    const item = items.find(({ link }) => link === location.hash) ?? opening;
    if (item !== chosen) choose(item, location.hash !== "");
  }

  function openFirstMatch({ key }) {
    const [first] = key === "Enter" ? matching() : [];
    if (!first) return;
    search.blur();
    go(first);
  }

  function turnRound() {
    descending = !descending;
    reverse.setAttribute("aria-pressed", descending);
    refresh();
  }

  const refresh = () => pages.show(matching());
  const pages = pager(INSTANCES_PER_PAGE, html("ul", { class: "instances" }), entry);
  const label = "Search ids and instances";
  const search = html("input", {
    type: "search", "aria-label": label, placeholder: label, oninput: refresh, onkeydown: openFirstMatch,
  });
  const statuses = [...new Set(items.flatMap(statusesOf))].map((name) => [name, name]);
  const status = select("Show", [["", "All"], ...statuses], refresh);
  const order = select("Order", orders.map(({ title }, index) => [index, title]), refresh);
  const reverse = html("button", {
    "aria-label": "Highest first", title: "Highest first", "aria-pressed": descending, onclick: turnRound,
  }, "↓");
  order.value = Math.max(0, orders.findIndex(({ ranks }) => ranks?.includes(rank)));
  const [opening] = matching();

  addEventListener("hashchange", followAddress);
  followAddress();
  return html("nav", { class: "card", "aria-label": "Instances" },
    search, html("div", { class: "row" }, status, order, reverse), pages.list, pages.controls);
}

/** All the instances, with `detail` making the card of one. */
function instancesView(detail, orders = ORDERS) {
  const { items } = report;
  if (items.length < 2) return items.length ? detail(items[0]) : notice("limit", "There were no instances.");
  linkItems(items);
  const panel = html("div", { class: "stack" });
  let shown = null;
  const list = instanceList(items, orders, (item, byUser) => {
    if (item !== shown) panel.replaceChildren(detail(item));
    shown = item;
    // A link may have chosen it before the page is laid out.
    if (byUser) requestAnimationFrame(() => (stacked.matches || !isInSight(panel)) && panel.scrollIntoView());
  });
  return html("div", { class: "browser" }, list, panel);
}

const titleOf = (item, alone) =>
  (item.link ? html("a", { href: item.link, title: "A link to this instance" }, `Instance ${item.id}`) : alone);
