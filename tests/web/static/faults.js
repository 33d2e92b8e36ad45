() => {
  const faults = [];
  const fault = (what, one) => faults.push(`${what}: ${one.outerHTML.slice(0, 140)}`);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const { clientWidth: width, clientHeight: height, scrollWidth } = document.documentElement;
  document.getAnimations().forEach((one) => one.cancel());

  if (scrollWidth > width) faults.push("the page scrolls sideways");
  for (const one of shown("body :not(svg *, .unseen, .grid *)")) {
    const box = one.getBoundingClientRect();
    const hasText = [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (box.width && (box.right > width + 1 || box.left < -1)) fault("past the edge", one);
    if (hasText && parseFloat(getComputedStyle(one).fontSize) < 16) fault("small text", one);
    if (one.matches("button, summary, input, a") && Math.min(box.width, box.height) < 43.9) fault("small target", one);
    if (one.matches(".coach, .others, .felt, .item") && one.scrollWidth > one.clientWidth + 1) fault("too wide", one);
  }

  // While a move is asked for, these are in sight together, with nothing over them.
  const isAsked = shown(".hand button").length && !shown(".options").length;
  for (const one of isAsked ? shown(".hand .place, .middle .place, .buttons button") : []) {
    const { x, y, bottom } = one.getBoundingClientRect();
    if (bottom > height || !one.contains(document.elementFromPoint(x + 22, y + 22))) fault("out of sight", one);
  }

  const words = document.body.innerText;
  faults.push(...(words.match(/[Ψ†¶]/g) ?? []));
  if (!matchMedia("(pointer: fine)").matches) {
    faults.push(...(words.match(/\b(press \w|presiona \w|enter|esc|space|arrows and|click|clic|ctrl|keyboard|teclado)\b(?! their)/gi) ?? []));
    shown("kbd").forEach((one) => fault("a key", one));
  }
  return faults;
}
