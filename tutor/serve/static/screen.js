// Takes textual-serve's terminal, and gives it a size, a socket that comes back, and manners for touch.
"use strict";

const LEAST = { cols: 80, rows: 24 };
const ROOMY = { cols: 100, rows: 30 };
const COMFORTABLE_FONT = 16;
const PING_MS = 5000;
const SILENT_PINGS = 3;
const RESUME = "conquian-resume";

const byId = (id) => document.getElementById(id);
let view = null;
let socket = null;
let failures = 0;
let unanswered = 0;

function show(state) {
  document.body.dataset.state = state;
  for (const message of document.querySelectorAll("[data-for]")) message.hidden = message.dataset.for !== state;
}

function send(...message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

// A browser may forbid storage, which costs only the way back after the server has restarted.
function remembered(change) {
  try {
    if (change !== undefined) sessionStorage.setItem(RESUME, change ? "yes" : "");
    return Boolean(sessionStorage.getItem(RESUME));
  } catch {
    return false;
  }
}

// The bundle exports nothing, so its one object is caught as it stores its fit addon.
function takeTerminal(start) {
  Object.defineProperty(Object.prototype, "fitAddon", {
    configurable: true,
    set(addon) {
      delete Object.prototype.fitAddon;
      view = Object.assign(this, { fitAddon: addon, connect() {}, fit() {} });
    },
  });
  start();
  view.socket = { send: (text) => send(...JSON.parse(text)) };
  view.terminal.options.theme = { background: "#1c1c1c" };
}

// The largest letters that leave room for so many cells.
function largestFont(wanted) {
  let [low, high] = [4, 64];
  while (low < high) {
    const size = Math.ceil((low + high) / 2);
    view.terminal.options.fontSize = size;
    const { cols, rows } = view.fitAddon.proposeDimensions();
    if (cols >= wanted.cols && rows >= wanted.rows) low = size;
    else high = size - 1;
  }
  return low;
}

function fit() {
  // Some browsers shrink the window for their keyboard, and the letters must not shrink with it.
  if (isKeyboardUp()) return;
  const roomy = largestFont(ROOMY);
  view.terminal.options.fontSize = roomy >= COMFORTABLE_FONT ? roomy : largestFont(LEAST);
  view.fitAddon.fit();
  Object.assign(byId("terminal").dataset, { cols: view.terminal.cols, rows: view.terminal.rows });
}

function connect() {
  const { cols, rows } = view.terminal;
  const resume = remembered() ? "&resume" : "";
  socket = new WebSocket(`ws://${location.host}/ws?width=${cols}&height=${rows}${resume}`);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    send("resize", { width: view.terminal.cols, height: view.terminal.rows });
    if (matchMedia("(pointer: coarse)").matches) send("touch");
  };
  socket.onmessage = ({ data }) => {
    failures = unanswered = 0;
    if (typeof data === "string") return hear(...JSON.parse(data));
    view.terminal.write(new Uint8Array(data));
    if (!["live", "leaving"].includes(document.body.dataset.state)) {
      show("live");
      remembered(true);
      view.terminal.focus();
    }
  };
  socket.onclose = drop;
  unanswered = 0;
}

function hangUp() {
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

// A server that said goodbye is not "lost" while the page waits for it to come back.
function drop() {
  reconnect(document.body.dataset.state === "stopped" ? "stopped" : "lost");
}

function reconnect(state) {
  hangUp();
  show(state);
  setTimeout(() => socket || connect(), Math.min(250 * 2 ** failures++, 4000));
}

// A network that drops says nothing, and the socket would seem open for minutes.
function checkPulse() {
  if (!socket) return;
  if (unanswered++ >= SILENT_PINGS) drop();
  else send("ping", "");
}

function hear(kind, value) {
  if (kind === "typing") {
    document.body.classList.toggle("typing", value);
    if (!value && isKeyboardUp()) setKeyboard(false);
  } else if (kind === "keypad") {
    byId("keypad").replaceChildren(...value.map(keypadButton));
  } else if (kind === "deliver_file_start") {
    // A link, since a new window would be blocked as a pop-up.
    Object.assign(document.createElement("a"), { href: `/download/${value}`, download: "" }).click();
  } else if (kind === "ended") {
    if (value === "stopped") return reconnect(value);
    hangUp();
    show(value);
    // What crashed must not be opened again at once.
    if (value === "quit" || value === "failed") remembered(false);
    if (value === "signed-out") location.replace("/");
  }
}

function keypadButton(label, place) {
  const onclick = () => send("tap", place, label);
  return Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick });
}

function isKeyboardUp() {
  return view.terminal.textarea.inputMode === "text";
}

function setKeyboard(isUp) {
  const field = view.terminal.textarea;
  // The mode is read when the field gets the focus.
  field.blur();
  field.inputMode = isUp ? "text" : "none";
  byId("keyboard").setAttribute("aria-pressed", isUp);
  field.focus();
  fit();
}

// A swipe turns the wheel, one step for each line and a half.
function listenForSwipes() {
  const screen = view.terminal.element.querySelector(".xterm-screen");
  let from = null;
  screen.addEventListener("touchstart", ({ touches }) => (from = touches[0].clientY), { passive: true });
  screen.addEventListener("touchmove", ({ touches }) => {
    const { clientX, clientY } = touches[0];
    const box = screen.getBoundingClientRect();
    const line = box.height / view.terminal.rows;
    if (touches.length > 1 || Math.abs(clientY - from) < 1.5 * line) return;
    const column = Math.max(1, Math.ceil(((clientX - box.left) / box.width) * view.terminal.cols));
    const row = Math.max(1, Math.ceil((from - box.top) / line));
    send("stdin", `\x1b[<${clientY < from ? 65 : 64};${column};${row}M`);
    from = clientY;
  }, { passive: true });
}

async function begin(start) {
  // The bundle would obey the query, which may also hold a key or the class code.
  history.replaceState(null, "", "/");
  await document.fonts.load('16px "Roboto Mono"').catch(() => {});
  takeTerminal(start);
  setKeyboard(false);
  listenForSwipes();
  window.onresize = fit;
  window.onoffline = () => socket && drop();
  // The buttons leave the focus with the terminal.
  document.querySelector("nav").onmousedown = (event) => event.preventDefault();
  byId("keyboard").onclick = () => setKeyboard(!isKeyboardUp());
  byId("back").onclick = () => send("stdin", "\x1b");
  byId("again").onclick = () => {
    show(document.body.dataset.state === "leaving" ? "live" : "starting");
    if (!socket) connect();
    view.terminal.focus();
  };
  // It lies beside Back, and coming in again takes the code and the PIN.
  byId("ask-leave")?.addEventListener("click", () => show("leaving"));
  byId("leave")?.addEventListener("submit", () => {
    if (socket) hangUp();
    remembered(false);
  });
  setInterval(checkPulse, PING_MS);
  connect();
}

const startTerminal = window.onload;
window.onload = () => begin(startTerminal).catch((error) => {
  console.error(error);
  show("failed");
  byId("again").onclick = () => location.reload();
});
