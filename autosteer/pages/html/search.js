const all = selector => [...document.querySelectorAll(selector)];
const wordsOf = text => text.normalize("NFKD").toLowerCase().replace(/['’]s\b|\p{M}/gu, "").match(/[\p{L}\d]+/gu) ?? [];
const search = document.getElementById("search");

function filter() {
  const stems = wordsOf(search.value).map(word => word.replace(/(?<=...)(ies|y|s)$/, ""));
  for (const item of all(".elements li")) {
    const words = wordsOf(`${item.textContent} ${item.dataset.words}`);
    item.hidden = !stems.every(stem => words.some(word => word.startsWith(stem)));
  }
  for (const section of all("section")) section.hidden = !section.querySelector("li:not([hidden])");
  const count = new Set(all(".elements li:not([hidden]) a").map(link => link.href)).size;
  document.getElementById("found").textContent = stems.length ? `${count} ${count === 1 ? "element" : "elements"} found` : "";
}

// The address holds the search, so that going back finds it again.
search.addEventListener("input", () => {
  history.replaceState(null, "", `?${new URLSearchParams({q: search.value})}`);
  filter();
});
search.value = new URLSearchParams(location.search).get("q") ?? "";
filter();
