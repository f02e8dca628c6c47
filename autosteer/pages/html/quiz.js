// The parts at fault in a consistency question, each with the reason.
function faults(choices, rule, texts) {
  const [name, allowed] = rule.split(":");
  let tokens = allowed.split(",");
  if (name === "pairwise_complete") {
    const undecided = [...choices.keys()].filter(part => String(choices[part]) === tokens[part][5]);
    return undecided.map(part => [part, `Part ${part + 1} leaves its pair unranked.`]);
  }
  for (const [part, choice] of choices.entries()) {
    const open = [...new Set(tokens.map(token => token[part]))];
    if (!open.includes(String(choice))) {
      const before = choices.slice(0, part).map((chosen, earlier) => `“${texts[earlier][chosen]}” in part ${earlier + 1}`);
      const fitting = open.map(option => `“${texts[part][option]}”`).join(" or ");
      return [[part, `${part ? `After ${before.join(" and ")}, only` : "Only"} ${fitting} fits in part ${part + 1}.`]];
    }
    tokens = tokens.filter(token => token[part] === String(choice));
  }
  return [];
}

for (const card of document.querySelectorAll("article")) {
  const parts = [...card.querySelectorAll(".part")], outcome = card.querySelector(".outcome");
  const buttons = parts.map(part => [...part.querySelectorAll(".option")]);
  const {key, rule} = card.dataset;
  let choices = [];

  const goTo = (place, block) => {
    place.focus({preventScroll: true});
    place.scrollIntoView({block});
  };

  const ask = earlier => {
    choices = earlier;
    outcome.hidden = true;
    buttons.forEach((options, part) => options.forEach((button, choice) => {
      button.className = "option";
      button.setAttribute("aria-pressed", choices[part] === choice);
      button.removeAttribute("aria-disabled");
    }));
    parts.forEach((part, place) => part.hidden = place !== choices.length);
    if (choices.length < parts.length) goTo(parts[choices.length], "start");
    else finish();
  };

  const judgeByKey = ([chosen]) => {
    const passed = chosen === buttons[0][key];
    buttons[0][key].classList.add("right");
    chosen.classList.toggle("wrong", !passed);
    return passed ? [true, "Right.", ""] : [false, "Wrong.", `The mistake: ${chosen.dataset.mistake}`];
  };

  const judgeByRule = chosen => {
    const found = faults(choices, rule, buttons.map(options => options.map(button => button.textContent.slice(3))));
    found.forEach(([part]) => chosen[part].classList.add("wrong"));
    if (found.length) return [false, "Not consistent.", found.map(([, reason]) => reason).join(" ")];
    return [true, "Consistent.", "Your choices pass the rule. Other combinations may pass too."];
  };

  const finish = () => {
    const chosen = choices.map((choice, part) => buttons[part][choice]);
    const [passed, word, detail] = (rule ? judgeByRule : judgeByKey)(chosen);
    const verdict = outcome.querySelector(".verdict");
    verdict.textContent = word;
    verdict.className = `verdict ${passed ? "right" : "wrong"}`;
    outcome.querySelector(".detail").textContent = detail;
    buttons.flat().forEach(button => button.setAttribute("aria-disabled", true));
    [...parts, outcome].forEach(shown => shown.hidden = false);
    goTo(verdict, "center");
  };

  // The second click of a double click lands on whatever has just appeared.
  const onClick = (button, act) => button.addEventListener("click", event => event.detail > 1 || act());
  buttons.forEach((options, part) => options.forEach((button, choice) =>
    onClick(button, () => choices.length === part && ask([...choices, choice]))));
  card.querySelectorAll(".back").forEach((button, part) => onClick(button, () => ask(choices.slice(0, part))));
  onClick(card.querySelector(".again"), () => ask([]));
}
