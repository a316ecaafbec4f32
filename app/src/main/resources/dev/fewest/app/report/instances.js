// The list of a batch's instances, which can be searched, filtered and sorted, beside the one that is chosen.

const INSTANCES_PER_PAGE = 12;
const stacked = matchMedia("(max-width: 56rem)");

const ORDERS = {
  "Problems first": (item) => -item.alarm,
  "Input order": () => 0,
  "Longest first": (item) => -Number(item.distance ?? -2),
  "Slowest first": (item) => -item.micros,
};

/** Gives each item the end of an address: its id, with a count if an earlier item has the same. */
function linkItems(items) {
  const counts = new Map();
  for (const item of items) {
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
  let chosen = null;

  function entry(item) {
    const solved = item.alarm === 0 && item.distance && item.distance !== "-1";
    return html("li", {}, html("button", { "aria-current": item === chosen, onclick: () => go(item) },
      html("span", { class: "name" }, item.id),
      html("span", { class: "mono faint" }, item.instance.slice(0, 200)),
      badge(item.status, solved ? `${item.status} · ${grouped(item.distance)}` : item.status)));
  }

  function matching() {
    const words = search.value.trim().toLowerCase();
    const rank = orders[order.value];
    return items
      .filter((item) => !status.value || item.status === status.value)
      .map((item) => ({ item, miss: words ? closeness(item, words) : 0 }))
      .filter(({ miss }) => miss >= 0)
      .sort((one, other) => one.miss - other.miss || rank(one.item) - rank(other.item))
      .map(({ item }) => item);
  }

  function choose(item, byUser) {
    const focused = pages.node.contains(document.activeElement);
    chosen = item;
    pages.show(matching(), item);
    if (focused) pages.node.querySelector("[aria-current=true]")?.focus({ preventScroll: true });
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

  const refresh = () => pages.show(matching());
  const pages = pager(INSTANCES_PER_PAGE, (page) => html("ul", { class: "instances" }, page.map(entry)));
  const label = "Search ids and instances";
  const search = html("input", {
    type: "search", "aria-label": label, placeholder: label, oninput: refresh, onkeydown: openFirstMatch,
  });
  const statuses = [...new Set(items.map((item) => item.status))].map((name) => [name, name]);
  const status = select("Show", [["", "All"], ...statuses], refresh);
  const order = select("Order", Object.keys(orders).map((name) => [name, name]), refresh);
  const [opening] = matching();

  addEventListener("hashchange", followAddress);
  followAddress();
  return html("nav", { class: "card", "aria-label": "Instances" },
    search, html("div", { class: "row" }, status, order), pages.node);
}

/** All the instances, with `detail` making the card of one. An order gives each item a number, least first. */
function instancesView(detail, orders = ORDERS) {
  const { items } = report;
  if (items.length < 2) return items.length ? detail(items[0]) : notice("limit", "There were no instances.");
  linkItems(items);
  const panel = html("div", { class: "stack" });
  const list = instanceList(items, orders, (item, byUser) => {
    panel.replaceChildren(detail(item));
    // A link may have chosen it before the page is laid out.
    if (byUser) requestAnimationFrame(() => (stacked.matches || !isInSight(panel)) && panel.scrollIntoView());
  });
  return html("div", { class: "browser" }, list, panel);
}

const titleOf = (item, alone) =>
  (item.link ? html("a", { href: item.link, title: "A link to this instance" }, `Instance ${item.id}`) : alone);
