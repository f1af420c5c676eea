// What a person could not read or reach in these elements, as it is rendered. See pages.py.
(roots, ignore) => {
  const [SMALLEST_TEXT, SLACK] = [12, 2];
  const CONTROLS = "button, input, select, textarea, summary, a[href], [role=button], [role=slider]";
  const faults = new Set();
  const words = (element) => (element.ariaLabel || element.textContent).trim().slice(0, 40);
  const name = (element) => `<${element.localName} class="${element.getAttribute("class") ?? ""}">`;
  const ownText = (element) => [...element.childNodes].some((node) => node.data?.trim());
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  function isSeen(element) {
    const { width, height } = element.getBoundingClientRect();
    const visible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return visible && width > 1 && height > 1 && !element.closest(`.wo-unseen, ${ignore ?? ":not(*)"}`);
  }

  function scaleOf(element) {
    if (element instanceof SVGGraphicsElement) {
      const { c, d } = element.getScreenCTM();
      return Math.hypot(c, d);
    }
    const ratio = element.getBoundingClientRect().height / element.offsetHeight;
    // `offsetHeight` is rounded to a whole pixel.
    return Math.abs(ratio - 1) * element.offsetHeight <= 1 ? 1 : ratio;
  }

  function checkText(element) {
    const size = parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    if (size < SMALLEST_TEXT - 0.05) faults.add(`text of ${size.toFixed(1)} px: "${words(element)}"`);
  }

  function checkControl(control, root) {
    const box = control.getBoundingClientRect();
    let [across, down] = [true, true];
    for (let outer = control.parentElement; root.contains(outer); outer = outer.parentElement) {
      const [edge, { overflowX, overflowY }] = [outer.getBoundingClientRect(), getComputedStyle(outer)];
      across &&= !scrolls(overflowX) || outer.scrollWidth <= outer.clientWidth;
      down &&= !scrolls(overflowY);
      const pastSide = box.left < edge.left - SLACK || box.right > edge.right + SLACK;
      const pastEnd = box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;
      const cutAcross = across && pastSide && (overflowX !== "visible" || outer === root);
      if (cutAcross || (down && pastEnd && overflowY !== "visible"))
        faults.add(`"${words(control)}" is cut off by ${name(outer)}`);
      if (outer.matches("dialog")) break;
    }
    if (across && (box.left < -SLACK || box.right > innerWidth + SLACK))
      faults.add(`"${words(control)}" is off the side of the screen`);
  }

  function checkOverflow(element) {
    const { overflowX, overflowY } = getComputedStyle(element);
    const wide = element.scrollWidth > element.clientWidth + SLACK;
    const tall = element.scrollHeight > element.clientHeight + SLACK;
    if (wide && scrolls(overflowX)) faults.add(`${name(element)} scrolls sideways with no sign`);
    if (tall && scrolls(overflowY) && !element.matches(".wo-scrolls, .wo:fullscreen"))
      faults.add(`${name(element)} scrolls with no sign`);
    if (ownText(element) && ((wide && overflowX === "hidden") || (tall && overflowY === "hidden")))
      faults.add(`text is cut off: "${words(element)}"`);
  }

  for (const root of roots)
    for (const element of [root, ...root.querySelectorAll("*")].filter(isSeen)) {
      if (ownText(element) || element.matches("select, input:read-write")) checkText(element);
      if (element.matches(CONTROLS)) checkControl(element, root);
      if (element instanceof HTMLElement && !element.matches("input, select, textarea"))
        checkOverflow(element);
    }
  return [...faults];
};
