// The page of `fewest compare`: each run's means, the plots, and the runs side by side on each instance.

const resultsOf = (item) => (item.runs ?? []).map(([outcome, expanded, micros, memory], index) => {
  const [status, figure, wrong, reason] = report.shared[outcome];
  const answered = !wrong && ["solved", "unsolvable"].includes(status);
  return { index, status, figure, wrong, reason, expanded, micros, memory, answered };
});

const runCell = (index) => [swatch(index), report.summary.runs[index].label];

function meansCard() {
  const { runs, common, tried } = report.summary;
  const mean = (title, field, spell) =>
    ({ title, kind: "number", cell: (row) => (row[field] === null ? "–" : spell(row[field])) });
  return card("Runs", faint(`Means on the ${counted(common, "instance")} that all solved`), table("Runs", [
    { title: "Run", cell: (row) => [...runCell(runs.indexOf(row)), row.wrong > 0 && badge("wrong", `${grouped(row.wrong)} wrong`)] },
    { title: "Answered", kind: "number", cell: (row) => `${grouped(row.answered)} of ${grouped(tried)}` },
    mean("Cost", "cost", (cost) => grouped(Number(cost.toFixed(2)))),
    mean("Expanded", "expanded", (states) => grouped(Math.round(states))),
    mean("Time", "micros", duration),
    mean("Memory", "memory", size),
    mean("Tables, in all", "setupMicros", duration),
  ], runs));
}

function plotsCard() {
  const labels = report.summary.runs.map((run) => run.label);
  const items = report.items.filter((item) => item.runs?.length === labels.length);
  const byItem = items.map(resultsOf);
  const results = labels.map((_, run) => byItem.map((row) => row[run]));
  const measure = select("Measure", Object.entries(MEASURES).map(([name, { title }]) => [name, title]), draw);
  const axes = ["Across", "Up"].map((name) => select(name, labels.map((label, index) => [index, label]), draw));
  const [cactus, scatter] = [html("div"), html("div")];
  const verdict = html("figcaption", { class: "faint" });

  function draw() {
    cactus.replaceChildren(cactusPlot(results, labels, measure.value));
    const [one, other] = axes.map((axis) => Number(axis.value));
    scatter.replaceChildren(scatterPlot([results[one], results[other]], [labels[one], labels[other]], measure.value, items));
    const need = (result) => (result.answered ? result[measure.value] : Infinity);
    const wins = byItem.filter((row) => need(row[other]) < need(row[one])).length;
    verdict.textContent = `${MEASURES[measure.value].title}. Below the diagonal, ${labels[other]} needs less: `
      + `${grouped(wins)} of ${grouped(items.length)}. A ring on an edge had no answer from that run.`;
  }

  if (!items.length) return null;
  axes[1].value = Math.min(1, labels.length - 1);
  draw();
  return card("Plots", measure, html("div", { class: "pair plots" },
    html("figure", { class: "stack" },
      html("ul", { class: "row legend" }, labels.map((_, index) => html("li", {}, runCell(index)))),
      cactus,
      html("figcaption", { class: "faint" }, "Each run's instances, from its easiest. Lower and longer is better.")),
    labels.length > 1 && html("figure", { class: "stack" },
      html("div", { class: "row legend" }, axes[0], "against", axes[1]), scatter, verdict)));
}

function contestCard(item) {
  const results = resultsOf(item);
  const remarks = results.filter((result) => result.reason);
  return card(titleOf(item, "Runs side by side"), badge(item.status),
    item.notes.map((note) => notice(item.alarm ? item.status : "limit", note)),
    facts(instanceFacts(item)),
    results.length > 0 && table("Answers", [
      { title: "Run", cell: (result) => runCell(result.index) },
      { title: "Answer", cell: answerCell },
      ...costColumns(results),
    ], results),
    remarks.length > 0 && facts(remarks.map((result) => [report.summary.runs[result.index].label, result.reason])));
}

function comparePage() {
  // The list comes first, as it gives the instances the links that the plots use.
  const list = instancesView(contestCard);
  const disagreements = report.items.filter((item) => item.status === "disagree").length;
  return [
    disagreements > 0 && notice("disagree", `Runs disagree on ${counted(disagreements, "instance")}, listed first below.`),
    meansCard(),
    plotsCard(),
    list,
  ];
}
