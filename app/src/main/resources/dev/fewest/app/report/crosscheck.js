// The page of `fewest crosscheck`: the engines over the whole run, and side by side on each instance.

const engineCell = ([engine, variant]) => [engine, variant && html("span", { class: "variant faint" }, ` ${variant}`)];

const costColumns = (rows) => [
  barColumn("Time", rows, (row) => row.micros, duration),
  barColumn("Expanded", rows, (row) => row.expanded, grouped),
];

function standingCell(row) {
  const outcomes = Object.entries(row.outcomes).filter(([, count]) => count > 0);
  return [
    ...engineCell([row.engine, row.heuristic]),
    html("div", { class: "variant faint" }, outcomes.map(([name, count]) => `${grouped(count)} ${name}`).join(", ")),
    row.wrong > 0 && badge("wrong", `${grouped(row.wrong)} wrong`),
  ];
}

function enginesCard() {
  const { standings: rows, sharedInstances } = report.summary;
  const partial = sharedInstances > 0 && rows.some((row) => row.expanded === null);
  return card("Engines", sharedInstances > 0 && faint(`Totals on the same ${counted(sharedInstances, "instance")}`),
    table("Engines", [{ title: "Engine and heuristic", value: (row) => row.engine, cell: standingCell }, ...costColumns(rows)], rows),
    partial && html("p", { class: "faint" }, "A row with dashes did not answer all of those instances."));
}

function runsOf(item) {
  return (item.runs ?? []).map(([name, outcome, expanded, micros, moves]) =>
    ({ name: report.shared[name], ...outcomeOf(outcome), expanded, micros, moves }));
}

function comparisonCard(item) {
  const runs = runsOf(item).sort((one, other) => other.wrong - one.wrong);
  const remarks = runs.filter((run) => run.reason || run.moves);
  const details = facts([
    ...instanceFacts(item),
    ["Distance", item.distance && (item.distance === "-1" ? "unsolvable" : grouped(item.distance))],
    ["Backed by", item.independent > 0 && counted(item.independent, "independent answer")],
    ["Reproduce", item.reproduce && mono(item.reproduce)],
  ]);
  return card(titleOf(item, "Engines side by side"), badge(item.status),
    item.notes.map((note) => notice(isTroubled(item) ? item.status : "limit", note)),
    runs.length > 0 && table("Answers", [
      { title: "Engine", value: (run) => run.name.join(" "), cell: (run) => engineCell(run.name) },
      answerColumn(runs),
      ...costColumns(runs),
    ], runs),
    remarks.length > 0 && html("details", isTroubled(item) ? { open: "" } : {},
      html("summary", {}, "What the engines said"),
      facts(remarks.map((run) => [run.name.filter(Boolean).join(" with "), run.reason || mono(run.moves)]))),
    solutionView(item, details));
}

function crosscheckPage() {
  const views = [instancesView(comparisonCard), report.items.length > 1 && enginesCard()];
  return report.items.some((item) => item.status === "disagree") ? views : views.reverse();
}
