// One run against another: the instances on which it wins, ties and loses, by each measure.

const DUELS_PER_PAGE = 10;
const SIDES = ["Run", "Rival"];
const VERDICTS = ["Wins", "Ties", "Losses"];

/** What a run needed, or Infinity if it has no answer, and how near two needs must be for a tie. */
const CONTESTS = [
  {
    title: "Time",
    need: (result) => (result.answered ? result.micros : Infinity),
    margin: (least) => Math.max(1000, least / 10),
    spell: duration,
  },
  { title: "Expanded", need: (result) => (result.answered ? result.expanded : Infinity), margin: () => 0, spell: grouped },
  {
    title: "Cost",
    need: (result) => (result.upper && !result.wrong ? Number(result.upper) : Infinity),
    margin: () => 0,
    spell: grouped,
  },
];

function duelOf(item, results, contest) {
  const [own, rival] = results.map(contest.need);
  const tie = own === rival || Math.abs(own - rival) <= contest.margin(Math.min(own, rival));
  const verdict = tie ? "Ties" : own < rival ? "Wins" : "Losses";
  return { item, results, verdict, needs: [own, rival], ratio: own === rival ? 1 : own / rival };
}

/** The duels as a table of links, the most uneven first. */
function duelTable(duels, contest) {
  const failure = ({ wrong, status }) => (wrong ? "wrong" : status);
  const link = ({ item }) => (item.link ? html("a", { href: item.link }, item.id) : item.id);
  const times = (ratio) => (ratio > 0 && ratio < Infinity ? `${grouped(Number(ratio.toPrecision(3)))}×` : "–");
  const side = (label, index) => ({
    title: label,
    kind: "number",
    value: ({ needs }) => needs[index],
    cell: ({ needs, results }) => (needs[index] < Infinity ? contest.spell(needs[index]) : failure(results[index])),
  });
  return table("Instances of the duel", [
    { title: "Instance", value: ({ item }) => item.id, cell: link },
    ...SIDES.map(side),
    numberColumn("Ratio", ({ ratio }) => ratio, times),
  ], sorted(duels, ({ ratio }) => Math.abs(Math.log(ratio)), true), { perPage: DUELS_PER_PAGE, narrow: true });
}

/** `results[run][instance]` are those of the items. */
function duelCard(items, results, labels) {
  const sides = SIDES.map((name) => select(name, labels.map((label, index) => [index, label]), draw));
  const [scores, list] = [html("div"), html("div", { class: "stack" })];
  let chosen = [CONTESTS[1], "Losses"];

  const titleFor = (contest, verdict) => `${verdict} by ${contest.title.toLowerCase()}`;

  function duels(contest, wanted) {
    return items.map((item, index) => duelOf(item, sides.map(({ value }) => results[value][index]), contest))
      .filter(({ verdict }) => verdict === wanted);
  }

  function showList(contest, verdict) {
    chosen = [contest, verdict];
    const [found, names] = [duels(contest, verdict), sides.map(({ value }) => labels[value])];
    const title = titleFor(contest, verdict);
    scores.querySelectorAll("td button").forEach((button) => button.setAttribute("aria-pressed", button.title === title));
    list.replaceChildren(html("h3", {}, title), faint(`The run is ${names[0]}, and its rival ${names[1]}.`),
      found.length ? duelTable(found, contest) : faint("There are none."));
  }

  function draw() {
    const score = (verdict) => ({
      title: verdict,
      kind: "number",
      value: (contest) => duels(contest, verdict).length,
      cell: (contest) => html("button", { title: titleFor(contest, verdict), onclick: () => showList(contest, verdict) },
        grouped(duels(contest, verdict).length)),
    });
    const columns = [textColumn("By", ({ title }) => title), ...VERDICTS.map(score)];
    scores.replaceChildren(table("Wins, ties and losses", columns, CONTESTS, { narrow: true }));
    showList(...chosen);
  }

  sides[1].value = 1;
  draw();
  return card("Wins and losses", null, html("div", { class: "pair duel" },
    html("div", { class: "stack" }, html("div", { class: "row legend" }, sides[0], "against", sides[1]), scores,
      html("p", { class: "faint notation" }, "Times within 10% or 1 ms are a tie. Any answer beats none.")),
    list));
}
