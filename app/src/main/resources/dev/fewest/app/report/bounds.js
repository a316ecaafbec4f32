// Says what is known of a cost that may not be proven the least. Costs arrive as text, in the user's unit.

/** Without the noise that sums of decimals gather. */
const tidy = (number) => Number(number.toPrecision(15));

/** "19", "19–29" or "at least 19"; empty if nothing is known. */
function boundsText(lower, upper) {
  if (!upper) return lower ? `at least ${grouped(lower)}` : "";
  return lower === upper ? grouped(upper) : `${grouped(lower || 0)}–${grouped(upper)}`;
}

/** By how much a cost exceeds another, such as "10 (53%)"; null if it does not. */
function excessOf(cost, base) {
  const excess = tidy(Number(cost) - Number(base));
  if (!cost || !base || !(excess > 0) || base < 0) return null;
  return `${grouped(excess)}${base > 0 ? ` (${grouped(Number((100 * excess / base).toPrecision(3)))}%)` : ""}`;
}

/** What one engine made of one instance. */
function outcomeOf(number) {
  const [status, upper, lower, wrong, reason] = report.shared[number];
  return { status, upper, lower, wrong, reason, unproven: upper !== "" && upper !== lower };
}

function answerBadge({ status, upper, lower, wrong, unproven }) {
  const doubt = status === "limit" ? "at a limit" : "unproven";
  const answer = unproven ? `${grouped(upper)}, ${doubt}` : boundsText(lower, upper) || status;
  return wrong ? badge("wrong", `wrong: ${answer}`) : badge(unproven ? "unproven" : status, answer);
}

/** The column of several engines' answers to one instance. An unproven one has its lower bound and its excess. */
function answerColumn(outcomes) {
  const [best] = sorted(outcomes, ({ upper }) => (upper ? Number(upper) : null));
  const proven = outcomes.some(({ lower, wrong }) => !wrong && lower === best.upper);
  const doubt = ({ upper, lower }) => present([
    Number(lower) > 0 && `lower bound ${grouped(lower)}`,
    excessOf(upper, best.upper) && `${excessOf(upper, best.upper)} over the ${proven ? "optimum" : "best"}`,
  ]).map((text) => html("div", { class: "variant faint" }, text));
  return {
    title: "Answer",
    value: ({ upper }) => (upper ? Number(upper) : null),
    cell: (outcome) => [answerBadge(outcome), ...(outcome.unproven ? doubt(outcome) : [])],
  };
}
