// Shows the frames that it is sent, and sends back taps. It knows nothing of the game.
"use strict";

// In milliseconds: how long a new view takes to be seen, and the longest gap of a double tap.
const SEEN = 250, SEEN_ON_THE_CLOCK = 200, DOUBLE = 500;
// How long a request may hang before the connection counts as lost.
const PATIENCE = 30_000;
const NEAR = 30, MOST_ROOM = 5;
const KEY_NAMES = { " ": "space", arrowleft: "left", arrowright: "right", arrowup: "up", arrowdown: "down", f1: "?" };
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

const $ = (selector) => document.querySelector(selector);
const view = $("#view");
const all = (selector) => [...view.querySelectorAll(selector)];
const scrolls = new Map();
let frame, stream, sending = Promise.resolve(), pending = 0, room = MOST_ROOM, savedMoment;
let momentShown = -Infinity, screenShown = -Infinity, lastTap = { at: -Infinity }, usesKeys = false;
let isRewinding = false, lastDepth = 0;

// The link to the tutor: a server, unless the tutor runs in this browser.

const link = window.tutor ?? window;

function post(path, body) {
  pending++;
  showWait();
  // One at a time, so that they arrive in order.
  sending = sending.then(async () => {
    const answer = await link.fetch(path, { method: "POST", body: body(), signal: AbortSignal.timeout?.(PATIENCE) })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    pending--;
    $("#lost").hidden = Boolean(answer);
    if (answer) show(answer);
    else setTimeout(listen, 1000);
    showWait();
    followDepth();
  }).catch(reportError);
}

const showWait = () => document.body.classList.toggle("busy", Boolean(pending || frame.is_busy));

function send(message) {
  const { screen, moment } = frame;
  post(`tap${location.search}`, () => JSON.stringify({ screen, moment, ...message }));
}

function listen() {
  // A browser has few connections for one host, so a hidden page gives its own up.
  stream?.close();
  if (document.hidden || (frame.farewell && frame.farewell !== "stopped")) return;
  const opened = (stream = new link.EventSource(`events${location.search}`));
  opened.onopen = () => {
    const field = $("#field");
    $("#lost").hidden = true;
    // What was typed with no connection has not been heard.
    if (field && field.value !== field.defaultValue) send({ text: field.value });
  };
  opened.onmessage = (event) => show(JSON.parse(event.data));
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
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value && name !== "open") old.setAttribute(name, value);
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

// Gives the cards all the room that the words leave. Within one question or round they only shrink, so as not to pulse.
function fit(isFresh) {
  const { classList, dataset } = document.body, coach = $(".coach");
  const overflows = (box) => box.scrollHeight > box.clientHeight + 2;
  if (!coach) delete dataset.room;
  if (!coach || classList.contains("opened")) return;
  dataset.room = isFresh || $(".shelf + .small") ? MOST_ROOM : room;
  while (dataset.room > 0 && all(".coach, .others, .scene main").some(overflows)) dataset.room--;
  // A hint, a caution or a move on show only borrows its room.
  if (isFresh || !$(".coach.hint, .coach.wrong, .shelf")) room = dataset.room;
  classList.toggle("clipped", coach.scrollHeight > coach.clientHeight + 8);
}

// A box that is too small opens at the newest move, and the older ones lie above it.
function scrollToNewest() {
  const coach = $(".coach"), start = all(".newest, .newest br").at(-1);
  all(".coach, .scene main").forEach((box) => box.scrollTo(0, 0));
  if (start) coach.scrollTop = start.getBoundingClientRect()[start.matches("br") ? "bottom" : "top"] - coach.getBoundingClientRect().top - 4;
}

function show(next) {
  if (next.farewell ? next.farewell === frame.farewell : next.visit === frame.visit && next.serial <= frame.serial) return;
  const last = frame, isNewScreen = next.screen !== last.screen, isNewMoment = next.moment !== last.moment;
  const places = placesOfCards(), focused = document.activeElement.dataset?.tap;
  const words = $(".coach")?.textContent, wasAnswered = $(".answered");
  const fresh = Object.assign(view.cloneNode(), { innerHTML: next.html });
  frame = next;
  scrolls.set(last.screen, scrollY);
  // A card in flight would count as overflow.
  all("[data-card]").forEach((card) => card.getAnimations().forEach((flight) => flight.finish()));
  if (isNewScreen) view.replaceChildren(...fresh.childNodes);
  else morph(view, fresh);
  const hasNewWords = isNewScreen || words !== $(".coach")?.textContent;
  if (hasNewWords) document.body.classList.remove("opened");
  fit(isNewScreen || next.title !== last.title || (wasAnswered && !$(".answered")));
  if (hasNewWords) scrollToNewest();
  if (isNewScreen) screenShown = performance.now();
  else moveCards(places);
  if (isNewMoment) momentShown = performance.now();
  if (isNewMoment && $("#field")) $("#field").value = $("#field").defaultValue;
  if (next.news) $("#news").textContent = next.news;
  // Frames repeat a file until the next tap. A page that has only been loaded did not ask for it.
  if (next.download && next.moment !== savedMoment && lastTap.target) save(...next.download);
  settle(isNewScreen, focused);
  if (next.farewell) listen();
}

function settle(isNewScreen, focused) {
  document.documentElement.lang = frame.language;
  if ($("header")?.dataset.lost) $("#lost").textContent = $("header").dataset.lost;
  document.title = [frame.title, "Conquian"].filter(Boolean).join(" · ");
  document.body.classList.toggle("still", Boolean(frame.is_still));
  showWait();
  if (isNewScreen) {
    scrollTo(0, scrolls.get(frame.screen) ?? 0);
    if (!scrolls.has(frame.screen)) $(".next[data-start], .next > [data-start]")?.scrollIntoView({ block: "center" });
    (matchMedia("(pointer: fine)").matches && $("#field") || $("h1"))?.focus({ preventScroll: true });
  }
  const now = document.activeElement;
  const isKept = now.id === "field" || (!now.matches("body, h1") && now.dataset.tap === focused && now.offsetParent);
  if (!isKept && (usesKeys || (focused && !isNewScreen))) {
    const same = focused && !isNewScreen && targets().find((one) => one.dataset.tap === focused);
    (same || (usesKeys && firstTarget()) || $("h1"))?.focus({ preventScroll: !usesKeys });
  }
  followDepth();
}

function save(name, contents) {
  const file = new Blob([Uint8Array.from(atob(contents), (sign) => sign.charCodeAt(0))]);
  savedMoment = frame.moment;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}

// The browser's Back: the history has an entry for each screen that is open.

function followDepth() {
  if (pending || isRewinding || !frame.depth) return;
  // A Back that closed no screen is undone by going forward: Chrome's Back skips entries that were added with no tap.
  const steps = Math.min(frame.depth, Math.max(history.state.depth, lastDepth)) - history.state.depth;
  isRewinding = steps !== 0;
  lastDepth = history.state.depth + steps;
  if (isRewinding) return history.go(steps);
  while (lastDepth < frame.depth) history.pushState({ depth: ++lastDepth }, "", "?resume");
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
  const url = event.target.dataset.share;
  if (url) {
    getSelection().selectAllChildren(event.target.previousElementSibling);
    (navigator.share?.({ url }) ?? navigator.clipboard?.writeText(url))?.catch(() => {});
  }
  usesKeys &&= !event.detail;
  if (button) tap(button.dataset.tap, event.detail ? { x: event.clientX, y: event.clientY } : { key: button.dataset.tap }, button.dataset);
}

const targets = () => all("main button:not([tabindex]), main summary, main input").filter((one) => one.offsetParent);
const firstTarget = () => $("[data-start], .option") ?? $("button.marked") ?? $(".deck button, .hand button") ?? $(".main");

function neighbour([across, down]) {
  const middle = (one) => (({ x, y, width, height }) => [x + width / 2, y + height / 2])(one.getBoundingClientRect());
  const choices = targets(), now = document.activeElement;
  if (!choices.includes(now)) return firstTarget() ?? choices[0];
  const [x, y] = middle(now);
  const distance = (one) => {
    const [dx, dy] = middle(one).map((value, axis) => value - [x, y][axis]);
    return dy * down > 8 ? dy * down + Math.abs(dx) / 4 : Infinity;
  };
  const below = down && choices.filter((one) => distance(one) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
  return below || choices[choices.indexOf(now) + across + down];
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
  const next = !target && (STEPS[key] ? neighbour(STEPS[key]) : key === "space" && firstTarget());
  // A key with nowhere to go scrolls, as on any page.
  if (target || next) event.preventDefault();
  if (next) next.focus();
  if (next && key === "space") next.click();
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
  addEventListener("resize", () => (fit(true), scrollToNewest()));
  // Entries ahead are gone if the learner has been to another site.
  addEventListener("pageshow", () => (lastDepth = history.state.depth));
  fit(true);
  scrollToNewest();
  settle(true);
  listen();
}
