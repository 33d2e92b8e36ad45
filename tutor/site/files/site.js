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
    const bar = document.getElementById("state"), isOver = ["elsewhere", "failed", "unstarted"].includes(state);
    bar.hidden = !state;
    bar.firstElementChild.textContent = state ? say(`state.${state}`) : "";
    Object.assign(bar.lastElementChild, { hidden: !isOver, textContent: say("again"), onclick: () => location.reload() });
    document.getElementById("view").inert = isOver;
    if (cause) console.error(cause);
  }

  // Through the service worker, which keeps each file as it passes.
  async function download() {
    const progress = document.querySelector("progress");
    Object.assign(progress, { value: 0, max: Object.values(facts.sizes).reduce((sum, size) => sum + size) });
    await Promise.all(Object.keys(facts.sizes).map(async (name) => {
      const reader = (await fetch(name)).body.getReader();
      for (let part; !(part = await reader.read()).done; ) progress.value += part.value.length;
    }));
    progress.removeAttribute("value");
  }

  async function goOffline() {
    const workers = navigator.serviceWorker;
    const registered = workers.register("sw.js");
    if (workers.controller) return registered.catch(() => {});
    const { active } = await registered;
    // After a forced reload there is an active one, which will not take this page.
    if (!active) await new Promise((done) => ((workers.oncontrollerchange = done), setTimeout(done, 5000)));
    await download();
  }

  async function start() {
    document.getElementById("starting").textContent = say("starting");
    if (!isSecureContext) return showState("insecure");
    if (!window.DecompressionStream || !navigator.locks) return showState("too-old");
    await goOffline().catch(() => {});
    const isKept = matchMedia("(display-mode: standalone)").matches || (await navigator.storage?.persisted().catch(() => {}));
    worker = new Worker("static/worker.js", { type: "module" });
    worker.onerror = (error) => showState("unstarted", error.message);
    worker.onmessage = ({ data }) => {
      showState(data.state, data.cause);
      if (!data.frame) return;
      if (!isRunning) performance.mark("ready");
      [latest, isRunning] = [data.frame, true];
      if (data.id) answers.get(data.id)(new Response(latest));
      else listener?.onmessage({ data: latest });
      answers.delete(data.id);
    };
    worker.postMessage({ start: { ...facts, languages, resumes, isKept: Boolean(isKept) } });
  }

  // A browser is likelier to agree once the site is in use.
  async function askToKeep() {
    hasAskedToKeep = true;
    if (await navigator.storage?.persist?.().catch(() => false)) worker.postMessage({ isKept: true });
  }

  start();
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
