// The list of a batch's instances, which can be searched, filtered and sorted, beside the one that is chosen.

const INSTANCES_PER_PAGE = 12;
const stacked = matchMedia("(max-width: 56rem)");

const ORDERS = {
  "Problems first": (item) => -item.alarm,
  "Input order": () => 0,
  "Longest first": (item) => -Number(item.distance ?? -2),
  "Slowest first": (item) => -item.micros,
};

function instanceList(items, onChoose) {
  let chosen = null;

  function entry(item) {
    const solved = item.alarm === 0 && item.distance && item.distance !== "-1";
    const button = html("button", { "aria-current": item === chosen },
      html("span", { class: "name" }, item.id),
      html("span", { class: "mono faint" }, item.instance.slice(0, 200)),
      badge(item.status, solved ? `${item.status} · ${grouped(item.distance)}` : item.status));
    button.addEventListener("click", () => {
      pages.node.querySelector("[aria-current=true]")?.setAttribute("aria-current", false);
      button.setAttribute("aria-current", true);
      chosen = item;
      onChoose(item, true);
    });
    return html("li", {}, button);
  }

  function matching() {
    const words = search.value.trim().toLowerCase();
    const rank = ORDERS[order.value];
    return items
      .filter((item) => !status.value || item.status === status.value)
      .filter((item) => item.id.toLowerCase().includes(words) || item.instance.toLowerCase().includes(words))
      .sort((one, other) => rank(one) - rank(other));
  }

  const refresh = () => pages.show(matching());
  const pages = pager(INSTANCES_PER_PAGE, (page) => html("ul", { class: "instances" }, page.map(entry)));
  const label = "Search ids and instances";
  const search = html("input", { type: "search", "aria-label": label, placeholder: label, oninput: refresh });
  const statuses = [...new Set(items.map((item) => item.status))].map((name) => [name, name]);
  const status = select("Show", [["", "All"], ...statuses], refresh);
  const order = select("Order", Object.keys(ORDERS).map((name) => [name, name]), refresh);

  chosen = matching()[0];
  refresh();
  onChoose(chosen, false);
  return html("nav", { class: "card", "aria-label": "Instances" },
    search, html("div", { class: "row" }, status, order), pages.node);
}

/** All the instances, with `detail` making the card of one. */
function instancesView(detail) {
  const { items } = report;
  if (items.length < 2) return items.length ? detail(items[0]) : notice("limit", "There were no instances.");
  const panel = html("div", { class: "stack" });
  const list = instanceList(items, (item, byUser) => {
    panel.replaceChildren(detail(item));
    if (byUser && stacked.matches) panel.scrollIntoView();
  });
  return html("div", { class: "browser" }, list, panel);
}

const titleOf = (item, alone) => (report.items.length > 1 ? `Instance ${item.id}` : alone);
