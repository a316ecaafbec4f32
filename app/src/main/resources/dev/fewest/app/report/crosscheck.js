// The page of `fewest crosscheck`: the engines over the whole run, and side by side on each instance.

const engineCell = ([engine, variant]) => [engine, variant && html("span", { class: "variant faint" }, variant)];

const costColumns = (rows) => [
  barColumn("Time", rows, (row) => row.micros, duration),
  barColumn("Nodes expanded", rows, (row) => row.expanded, grouped),
];

function enginesCard() {
  const rows = report.summary.engines;
  const tally = (title, field) => ({ title, kind: "number", cell: (row) => grouped(row[field]) });
  return card("Engines over all instances", null, table("Engines", [
    { title: "Engine", cell: (row) => engineCell(row.name) },
    tally("Answered", "answered"),
    tally("Stopped", "stopped"),
    tally("Declined", "declined"),
    tally("Failed", "failed"),
    ...costColumns(rows),
  ], rows));
}

function runsOf(item) {
  return item.runs.map(([name, outcome, expanded, micros, moves]) => {
    const [status, figure, reason] = report.shared[outcome];
    return { name: report.shared[name], status, figure, reason, expanded, micros, moves };
  });
}

function answerCell(run) {
  if (run.status === "solved") {
    return badge(run.wrong ? "wrong" : "solved", grouped(run.figure));
  }
  return badge(run.status, run.status === "limit" ? `at least ${grouped(run.figure)}` : run.status);
}

function comparisonCard(item) {
  const runs = runsOf(item);
  for (const run of runs) run.wrong = item.status === "disagree" && run.figure !== item.distance;
  const remarks = runs.filter((run) => run.reason || run.moves);
  const details = facts([
    ...instanceFacts(item),
    ["Distance", item.distance && (item.distance === "-1" ? "unsolvable" : grouped(item.distance))],
    ["Backed by", item.independent > 0 && counted(item.independent, "independent answer")],
    ["Reproduce", item.reproduce && mono(item.reproduce)],
  ]);
  return card(titleOf(item, "Engines side by side"), badge(item.status),
    item.notes.map((note) => notice(item.status, note)),
    runs.length > 0 && table("Answers", [
      { title: "Engine", cell: (run) => engineCell(run.name) },
      { title: "Answer", cell: answerCell },
      ...costColumns(runs),
    ], runs),
    remarks.length > 0 && html("details", item.alarm ? { open: "" } : {},
      html("summary", {}, "What the engines said"),
      facts(remarks.map((run) => [engineCell(run.name), run.reason || mono(run.moves)]))),
    solutionView(item, details));
}

function crosscheckPage() {
  const views = [instancesView(comparisonCard), report.items.length > 1 && enginesCard()];
  return report.items.some((item) => item.status === "disagree") ? views : views.reverse();
}
