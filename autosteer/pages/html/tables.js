// A table that is wider than its place says so, and can be scrolled by keyboard.
const clipping = new ResizeObserver(changes => changes.forEach(({target}) => {
  const isClipped = target.scrollWidth > target.clientWidth + 1;
  target.previousElementSibling.hidden = !isClipped;
  target.classList.toggle("clipped", isClipped);
  target.tabIndex = isClipped ? 0 : -1;
}));
for (const scroller of document.querySelectorAll(".scroll")) {
  scroller.insertAdjacentHTML("beforebegin", '<p class="hint" hidden>Scroll sideways for the rest →</p>');
  clipping.observe(scroller);
}
