// Shows the frames that it is sent, and sends back taps. It knows nothing of the game.
"use strict";

// In milliseconds: how long a new view takes to be seen, and the longest gap of a double tap.
const SEEN = 250, SEEN_ON_THE_CLOCK = 200, DOUBLE = 500;
const NEAR = 30;
const KEY_NAMES = { " ": "space", arrowleft: "left", arrowright: "right", arrowup: "up", arrowdown: "down", f1: "?" };
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

const $ = (selector) => document.querySelector(selector);
const view = $("#view");
const all = (selector) => [...view.querySelectorAll(selector)];
const scrolls = new Map();
let frame, stream, sending = Promise.resolve(), pending = 0;
let momentShown = -Infinity, screenShown = -Infinity, lastTap = { at: -Infinity }, usesKeys = false, isRewinding = false;

// The link to the tutor

function post(path, body) {
  pending++;
  // One at a time, so that they arrive in order.
  sending = sending.then(async () => {
    try {
      const response = await fetch(path, { method: "POST", body: body() });
      if (response.ok) show(await response.json(), true);
      $("#lost").hidden = true;
    } catch {
      $("#lost").hidden = false;
    }
    pending--;
    followDepth();
  });
}

function send(message) {
  const { screen, moment } = frame;
  post(`tap${location.search}`, () => JSON.stringify({ screen, moment, ...message }));
}

function listen() {
  // A browser has few connections for one host, so a hidden page gives its own up.
  stream?.close();
  if (document.hidden || (frame.farewell && frame.farewell !== "stopped")) return;
  const opened = (stream = new EventSource(`events${location.search}`));
  opened.onopen = () => ($("#lost").hidden = true);
  opened.onmessage = (event) => {
    const next = JSON.parse(event.data);
    show(next);
  };
  opened.onerror = () => {
    $("#lost").hidden = Boolean(frame.farewell);
    setTimeout(() => stream === opened && listen(), 1000);
  };
}

// Drawing

// Changes only what differs, so that a field being typed in, an open menu and a scrolled box stay as they are.
function morph(old, next) {
  if (old.isEqualNode(next)) return;
  if (old.nodeName !== next.nodeName || old.nodeType !== Node.ELEMENT_NODE) return old.replaceWith(next);
  for (const { name } of [...old.attributes]) if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const olds = [...old.childNodes], nexts = [...next.childNodes];
  nexts.forEach((child, index) => (olds[index] ? morph(olds[index], child) : old.append(child)));
  olds.slice(nexts.length).forEach((child) => child.remove());
}

function placesOfCards() {
  return new Map(all("[data-card], #stock, .backs").map((one) => [one.dataset.card ?? one.id, one.getBoundingClientRect()]));
}

function moveCards(places) {
  if (frame.is_still || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const card of all("[data-card]")) {
    const from = places.get(card.dataset.card) ?? places.get(card.dataset.from), to = card.getBoundingClientRect();
    if (from && Math.hypot(from.x - to.x, from.y - to.y) > 2) {
      const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
      card.animate({ translate, zIndex: [3, 3] }, { duration: 240, easing: "ease-out" });
    }
  }
}

function show(next, isAnswer = false) {
  if (isAnswer && next.download) save(...next.download);
  if (next.farewell ? next.farewell === frame.farewell : next.visit === frame.visit && next.serial <= frame.serial) return;
  const last = frame, isNewScreen = next.screen !== last.screen, isNewMoment = next.moment !== last.moment;
  const places = placesOfCards(), focused = document.activeElement.dataset?.tap, words = $(".coach")?.textContent;
  const fresh = Object.assign(view.cloneNode(), { innerHTML: next.html });
  frame = next;
  scrolls.set(last.screen, scrollY);
  if (isNewScreen) view.replaceChildren(...fresh.childNodes);
  else morph(view, fresh);
  if (isNewScreen) screenShown = performance.now();
  else moveCards(places);
  if (isNewMoment) momentShown = performance.now();
  if (isNewMoment && $("#field")) $("#field").value = $("#field").defaultValue;
  if (words !== $(".coach")?.textContent) {
    document.body.classList.remove("opened");
    all(".coach, .scene main").forEach((box) => box.scrollTo(0, 0));
  }
  if (next.news) $("#news").textContent = next.news;
  if (next.download && !isAnswer && !pending && document.hasFocus()) save(...next.download);
  settle(isNewScreen, focused);
  if (next.farewell) listen();
}

function settle(isNewScreen, focused) {
  document.documentElement.lang = frame.language;
  document.title = [frame.title, "Conquian"].filter(Boolean).join(" · ");
  document.body.classList.toggle("busy", Boolean(frame.is_busy));
  document.body.classList.toggle("still", Boolean(frame.is_still));
  document.body.classList.toggle("clipped", $(".coach")?.scrollHeight > $(".coach")?.clientHeight + 8);
  if (isNewScreen) {
    scrollTo(0, scrolls.get(frame.screen) ?? 0);
    if (!scrolls.has(frame.screen)) $(".next[data-start], .next > [data-start]")?.scrollIntoView({ block: "center" });
    (matchMedia("(pointer: fine)").matches && $("#field") || $("h1"))?.focus({ preventScroll: true });
  }
  if (document.activeElement.id !== "field" && (usesKeys || (focused && !isNewScreen))) {
    const same = !isNewScreen && targets().find((one) => one.dataset.tap === focused);
    (same || (usesKeys && firstTarget()) || $("h1"))?.focus({ preventScroll: !usesKeys });
  }
  followDepth();
}

let saved;
function save(name, contents) {
  if (saved === frame.moment + contents) return;
  const file = new Blob([Uint8Array.from(atob(contents), (sign) => sign.charCodeAt(0))]);
  saved = frame.moment + contents;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}

// The browser's Back: the history has an entry for each screen that is open.

function followDepth() {
  if (pending || isRewinding || !frame.depth) return;
  for (let depth = history.state.depth; depth < frame.depth; ) history.pushState({ depth: ++depth }, "", "?resume");
  isRewinding = history.state.depth > frame.depth;
  if (isRewinding) history.go(frame.depth - history.state.depth);
}

function onHistory() {
  if (!history.state) return;
  if (!isRewinding && history.state.depth < frame.depth) post(`tap${location.search}`, () => JSON.stringify({ screen: frame.screen, target: frame.keys.escape }));
  isRewinding = false;
  followDepth();
}

// Taps and keys

// `where` is a point or a key. A tap is dropped if it repeats the last, or comes before the view could be read.
function tap(target, where, { steady, repeats } = {}) {
  const at = performance.now(), last = lastTap, isPick = target.startsWith("pick");
  const isSamePlace = where.key ? where.key === last.key : Math.hypot(where.x - last.x, where.y - last.y) < NEAR;
  const isAnotherPick = isPick && last.target?.startsWith("pick") && (target !== last.target || where.key);
  const isDouble = isSamePlace && at - last.at < DOUBLE && !isAnotherPick && !frame.is_timed;
  const isUnseen = at - (steady === undefined ? momentShown : screenShown) < (frame.is_timed ? SEEN_ON_THE_CLOCK : SEEN);
  if ((isDouble || isUnseen) && !(repeats !== undefined && target === last.target)) return;
  lastTap = { ...where, at, target };
  send({ target });
}

function onClick(event) {
  const button = event.target.closest("[data-tap]");
  if (!event.target.closest("summary")) $(".menu")?.removeAttribute("open");
  if (event.target.closest("#more")) document.body.classList.toggle("opened");
  usesKeys &&= !event.detail;
  if (button) tap(button.dataset.tap, event.detail ? { x: event.clientX, y: event.clientY } : { key: button.dataset.tap }, button.dataset);
}

const targets = () => all("main button:not([tabindex]), main summary, main input").filter((one) => one.offsetParent);
const firstTarget = () => $("[data-start], .option") ?? $("button.marked") ?? $(".deck button, .hand button") ?? $(".main");

function moveFocus([across, down]) {
  const middle = (one) => (({ x, y, width, height }) => [x + width / 2, y + height / 2])(one.getBoundingClientRect());
  const choices = targets(), now = document.activeElement;
  if (!choices.includes(now)) return (firstTarget() ?? choices[0])?.focus();
  const [x, y] = middle(now);
  const distance = (one) => {
    const [dx, dy] = middle(one).map((value, axis) => value - [x, y][axis]);
    return dy * down > 8 ? dy * down + Math.abs(dx) / 4 : Infinity;
  };
  const below = down && choices.filter((one) => distance(one) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
  (below || choices[choices.indexOf(now) + across + down])?.focus();
}

function onKey(event) {
  const key = KEY_NAMES[event.key?.toLowerCase()] ?? event.key?.toLowerCase(), now = document.activeElement;
  const isTyping = now.id === "field";
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !frame.keys) return;
  if (isTyping && !["enter", "escape", "down"].includes(key)) return;
  if (key === "escape" && $(".menu[open]")) return $(".menu").removeAttribute("open");
  const isPressed = (key === "enter" || key === "space") && now.matches("button, summary, #file") && !now.dataset[key];
  const start = key === "enter" && (isTyping || !frame.keys.enter) && $("[data-start], .option")?.dataset.tap;
  const target = now.dataset[key] ?? frame.keys[key] ?? (key === "space" ? frame.keys.enter : start);
  usesKeys ||= Boolean(target || STEPS[key] || isPressed || key === "space") && !isTyping;
  if (isPressed) return event.repeat && event.preventDefault();
  if (target || STEPS[key] || key === "space") event.preventDefault();
  if (STEPS[key] && !target) moveFocus(STEPS[key]);
  else if (!target && key === "space") (firstTarget()?.focus(), firstTarget()?.click());
  else if (target && (!event.repeat || STEPS[key])) {
    tap(target, { key }, STEPS[key] ? { repeats: "" } : $(`[data-tap="${target}"]`)?.dataset);
  }
}

function onInput({ target }) {
  if (target.id === "field") send({ text: target.value });
  if (target.id === "file" && target.files[0]) {
    const [file] = target.files;
    post(`file?name=${encodeURIComponent(file.name)}`, () => file);
    // The same file can then be chosen again.
    sending.then(() => (target.value = ""));
  }
}

// A reload or Back must not send a form again, nor the address keep a key.
history.replaceState(history.state ?? { depth: 1 }, "", view && !history.state ? "./" : location.href);
if (view) {
  frame = JSON.parse($("#frame").textContent);
  history.scrollRestoration = "manual";
  addEventListener("popstate", onHistory);
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  addEventListener("input", onInput);
  document.addEventListener("visibilitychange", listen);
  settle(true);
  listen();
}
