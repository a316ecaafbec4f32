// Puts the page together.

const { command, statuses, instances, settings, cutShort } = report.summary;
const pages = {
  solve: solvePage, crosscheck: crosscheckPage, compare: comparePage, explore: explorePage, analyze: analyzePage,
};
const unlisted = instances - report.items.length;

if (instances > 1) {
  fill(document.querySelector("header"), {}, [
    html("p", { class: "row" }, counted(instances, "instance"),
      Object.entries(statuses).map(([status, count]) => badge(status, `${grouped(count)} ${status}`))),
  ]);
}

// An instance lists the puzzle's options itself, as a file may set them for each.
const flags = Object.entries(settings).filter(([name]) => !Object.hasOwn(report.items[0]?.options ?? {}, name))
  .flatMap(([name, values]) => flagsOf(name, values));

fill(document.querySelector("main"), {}, [
  flags.length > 0 && html("p", { class: "row settings" }, faint("Settings"), flags.map(mono)),
  cutShort && notice("limit", "The run was interrupted before its last instance. This is what it knew by then."),
  unlisted > 0 && notice("limit", `To keep this report small, the list leaves out ${counted(unlisted, "instance")}.`),
  pages[command](),
]);
