// Starts the tutor in a worker, and stands in for the server that the page's script would talk to.
"use strict";

window.tutor = (() => {
  const facts = JSON.parse(document.getElementById("facts").textContent);
  const languages = navigator.languages.map((name) => name.replace("-", "_"));
  const language = languages.map((name) => name.slice(0, 2)).find((code) => facts.words[code]) ?? "en";
  const resumes = location.search === "?resume", answers = new Map();
  const say = (key) => facts.words[isRunning ? document.documentElement.lang : language][`site.${key}`];
  let worker, latest, listener, asked = 0, isRunning = false, hasAskedToKeep = false;

  function showState(state, cause) {
    const bar = document.getElementById("state"), isOver = ["elsewhere", "failed", "unstarted", "newer", "no-coach"].includes(state);
    const isMoved = state === "elsewhere";
    bar.hidden = !state;
    bar.firstElementChild.textContent = state ? say(`state.${state}`) : "";
    // After a failure it goes home, since what it would resume may be what failed.
    const onclick = () => (isMoved ? location.reload() : location.replace("./"));
    Object.assign(bar.lastElementChild, { hidden: !isOver, textContent: say(isMoved ? "here" : "again"), onclick });
    document.getElementById("view").inert = isOver;
    if (cause) console.error(cause);
  }

  // Through the service worker, which keeps each file as it passes.
  async function download() {
    const progress = document.querySelector("progress"), names = [];
    for (const name in facts.sizes) if (!(await caches.match(name).catch(() => {}))) names.push(name);
    if (!names.length) return;
    document.getElementById("starting").textContent = say("downloading");
    Object.assign(progress, { value: 0, max: names.reduce((sum, name) => sum + facts.sizes[name], 0) });
    await Promise.all(names.map(async (name) => {
      const response = await fetch(name), reader = response.body.getReader();
      if (!response.ok) throw new TypeError(`${name}: ${response.status}`);
      for (let part; !(part = await reader.read()).done; ) progress.value += part.value.length;
    }));
    progress.removeAttribute("value");
  }

  async function goOffline() {
    const workers = navigator.serviceWorker, known = await workers.getRegistration();
    const isOurs = known?.active && known.scope === new URL("./", location).href;
    const changed = new Promise((done) => (workers.addEventListener("controllerchange", done), setTimeout(done, 5000)));
    if (!isOurs) {
      const { installing } = await workers.register("sw.js");
      const refused = new Promise((done) => (installing.onstatechange = () => installing.state === "redundant" && done()));
      return Promise.race([changed, refused]);
    }
    // A new build has arrived, and this page is of the last. Some tabs are never closed, so it does not wait for that.
    workers.oncontrollerchange = () => isRunning || location.reload();
    if (!known.waiting) return;
    known.waiting.postMessage("now");
    await changed;
  }

  async function start() {
    document.body.lang = language;
    document.getElementById("starting").textContent = say("starting");
    if (!isSecureContext || location.protocol === "file:") return showState("insecure");
    if (!window.DecompressionStream || !navigator.locks) return showState("too-old");
    await goOffline().catch(() => {});
    await download();
    const isKept = matchMedia("(display-mode: standalone)").matches || (await navigator.storage?.persisted().catch(() => {}));
    worker = new Worker("static/worker.js", { type: "module" });
    worker.onerror = (error) => showState("unstarted", error.message);
    worker.onmessage = ({ data }) => {
      if (data.state === "readable") return location.reload();
      showState(data.state, data.cause);
      if (!data.frame) return;
      if (!isRunning) performance.mark("ready");
      document.body.removeAttribute("lang");
      [latest, isRunning] = [data.frame, true];
      if (data.id) answers.get(data.id)(new Response(latest));
      else listener?.onmessage({ data: latest });
      answers.delete(data.id);
    };
    worker.postMessage({ start: { ...facts, languages, resumes } });
    if (isKept) worker.postMessage({ isKept });
  }

  // A browser is likelier to agree once the site is in use.
  async function askToKeep() {
    hasAskedToKeep = true;
    if (await navigator.storage?.persist?.().catch(() => false)) worker.postMessage({ isKept: true });
  }

  start().catch((error) => showState("unstarted", error));
  return {
    fetch(path, { body }) {
      const id = ++asked, name = new URL(path, location).searchParams.get("name");
      worker.postMessage(path.startsWith("file") ? { id, name, file: body } : { id, tap: body });
      if (asked > 10 && !hasAskedToKeep) askToKeep();
      return new Promise((answered) => answers.set(id, answered));
    },
    EventSource: class {
      constructor() {
        listener = this;
        if (latest) setTimeout(() => this.onmessage({ data: latest }));
      }
      close() {}
    },
  };
})();
