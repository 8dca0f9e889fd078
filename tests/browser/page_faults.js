() => {
  const SLACK = 2;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const cross = (one, other) => {
    const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
    const meet = right - left > SLACK && bottom - top > SLACK;
    return meet ? new DOMRect(left, top, right - left, bottom - top) : null;
  };

  /** What a scrolling ancestor leaves of a line, and the layer that it floats in. */
  function seen(box, element, cut) {
    let layer = root;
    for (let it = element; box && it !== document.body; it = it.parentElement) {
      const { overflowX, overflowY, clipPath, position } = getComputedStyle(it);
      if (clipPath === "inset(50%)") return [null];
      if (layer === root && /sticky|fixed/.test(position)) layer = it;
      if (overflowX === "visible" && overflowY === "visible") continue;
      const left = cross(box, it.getBoundingClientRect());
      if (left && box.width - left.width > SLACK && !/auto|scroll/.test(overflowX)) cut.push(it);
      box = left;
    }
    return [box, layer];
  }

  const faults = new Set();
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: parent } = walker.currentNode;
    const shown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!text.trim() || !shown) continue;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    for (const { x, y, width, height } of range.getClientRects()) {
      const cut = [];
      // A line's box is taller than its letters.
      const [box, layer] = seen(new DOMRect(x, y + size / 4, width, height - size / 2), parent, cut);
      if (!box) continue;
      if (cut.length) faults.add(`clipped: ${text}`);
      const under = lines.find((it) => it.layer === layer && it.text !== text && cross(it.box, box));
      if (under) faults.add(`overlap: ${text} / ${under.text}`);
      lines.push({ text, box, layer });
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("wider than the screen");
  const clock = root.querySelector(".clock > :last-child")?.getBoundingClientRect();
  for (const bust of root.querySelectorAll(".bust")) {
    if (clock && cross(bust.getBoundingClientRect(), clock)) faults.add("a hat hides the candles");
  }
  return [...faults];
}
