"""What a reader can see of a page."""

MARKUP = "<img src=x onerror=alert(1)>"

_CLIPPED_UNSAID = """() => [...document.querySelectorAll("table, .tree")].filter(table => {
  const scroller = table.closest(".scroll"), frame = scroller ?? table.parentElement;
  const isClipped = table.getBoundingClientRect().right > frame.getBoundingClientRect().right + 1;
  return isClipped && !(scroller?.tabIndex === 0 && scroller.previousElementSibling.checkVisibility());
}).map(table => table.textContent)"""


def expect_all_within_reach(page):
    """With everything unfolded, the page fits the screen, and a table that doesn't says that it scrolls."""
    page.evaluate("""async () => {
      document.querySelectorAll("details").forEach(each => each.open = true);
      document.querySelectorAll(".part, .outcome").forEach(each => each.hidden = false);
      await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    }""")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert page.evaluate(_CLIPPED_UNSAID) == [], page.url
