// Runs Python, and stores its folder before any frame is sent on.

const HOME = `/home/conquian${new URL("..", location).pathname.replaceAll("/", "-")}`;
// The coach loads in parts that cannot be cut short, so each is loaded while a new screen is being read.
const SLOW = [
  () => pyodide.pyimport("numpy"),
  () => pyodide.pyimport("numpy.random"),
  () => pyodide.pyimport("tutor.coach.player").warm_up(host.visit.session.settings.rules.deal),
];
let pyodide, host, hasCoach, lacksCoach, timer, sent, screen, isRead, isStored, queue = Promise.resolve();

const root = (name) => new URL(`../${name}`, location).href;
const bytesOf = async (body) => new Uint8Array(await new Response(body).arrayBuffer());

async function bundle(name) {
  const response = await fetch(root(name));
  if (!response.ok) throw new TypeError(`${name}: ${response.status}`);
  return bytesOf(response.body.pipeThrough(new DecompressionStream("gzip")));
}

function stop(state, cause) {
  postMessage({ state, cause });
  close();
  return new Promise(() => {});
}

// Two tabs must never write one store. The tab that has it is asked to let go, and does if its work is stored.
function takeOver() {
  const tabs = new BroadcastChannel(HOME);
  const waiting = setTimeout(() => postMessage({ state: "waiting" }), 1500);
  tabs.postMessage("wanted");
  return new Promise((taken) => {
    navigator.locks.request(HOME, () => {
      clearTimeout(waiting);
      tabs.onmessage = () => inTurn(() => isStored && stop("elsewhere"));
      taken();
      return new Promise(() => {});
    }).catch(() => (clearTimeout(waiting), taken())); // With storage forbidden, there is nothing to guard.
  });
}

function unpack(tar) {
  const text = (at, length) => new TextDecoder().decode(tar.subarray(at, at + length)).replace(/\0.*/s, "");
  for (let at = 0; tar[at]; ) {
    const path = `/app/${text(at + 345, 155)}/${text(at, 100)}`, size = parseInt(text(at + 124, 12), 8);
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, tar.subarray(at + 512, at + 512 + size), { canOwn: true });
    at += 512 + Math.ceil(size / 512) * 512;
  }
}

// An import cannot wait, so if the coach is wanted before it has arrived, it is fetched on the spot.
function coachNow(name) {
  if (hasCoach) return;
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  lacksCoach = true;
  request.open("GET", root(name), false);
  request.send();
  unpack(pyodide.pyimport("gzip").decompress(pyodide.toPy(new Uint8Array(request.response))).toJs());
  [hasCoach, lacksCoach] = [true, false];
}

async function synced(reads) {
  const isDone = await new Promise((done) => pyodide.FS.syncfs(reads, (error) => done(!error))).catch(() => false);
  // A connection that the browser has closed would fail for ever.
  if (!isDone) pyodide.FS.filesystems.IDBFS.quit();
  return isDone;
}

// Pyodide would only log this failure, and wait.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) =>
  instantiateStreaming(...given).catch((error) => stop("unstarted", String(error)));

async function start({ places, lock, languages, resumes }) {
  const tar = bundle(places["tutor.bundle"]), coach = bundle(places["coach.bundle"]).catch(() => {});
  const [{ loadPyodide }, python] = await Promise.all([import(root(places["pyodide.mjs"])), bundle(places["python.bundle"])]);
  const stdLibURL = URL.createObjectURL(new Blob([python]));
  const env = { CONQUIAN_HOME: HOME, LANG: "en", LANGUAGE: languages.join(":"), PYDANTIC_DISABLE_PLUGINS: "1" };
  [pyodide] = await Promise.all([loadPyodide({ env, stdLibURL, lockFileContents: lock }), takeOver()]);
  unpack(await tar);
  pyodide.FS.mkdirTree(HOME);
  pyodide.FS.mount(pyodide.FS.filesystems.IDBFS, {}, HOME);
  isRead = await synced(true);
  host = pyodide.runPython(`
import gc, sys
gc.disable()
sys.path.append("/app")
from tutor.site.host import LatePackages, start

def begin(fetch, *facts):
    sys.meta_path.insert(0, LatePackages(fetch))
    host = start(*facts)
    gc.freeze()
    gc.enable()
    return host
begin`)(() => coachNow(places["coach.bundle"]), places["tutor.bundle"], resumes);
  URL.revokeObjectURL(stdLibURL);
  coach.then((late) => late && (hasCoach ||= (unpack(late), true)));
}

// Sends the frame if it is new or was asked for, and plans the next moment of work.
async function answer(id, wait = 0) {
  // Without the coach, the tutor would skip steps and call them passed. None of that is stored or shown.
  if (lacksCoach) return stop("no-coach");
  if (id || host.serial !== sent) {
    // A store that could not be read must never be written over.
    isStored = isRead && (await synced(false));
    if (!isStored) host.keeping.not_saved();
    sent = host.serial;
    const frame = host.frame();
    postMessage({ id, frame, state: isStored || !host.keeping.is_waived ? "" : "unsaved" });
    if (SLOW.length) loadAhead(JSON.parse(frame));
  }
  clearTimeout(timer);
  if (wait !== null) timer = setTimeout(() => inTurn(work), 1000 * wait);
}

function loadAhead(frame) {
  if (frame.is_busy || frame.is_timed) return;
  if (hasCoach && frame.screen !== screen) SLOW.shift()();
  screen = frame.screen;
}

const work = () => answer(undefined, host.step() ?? null);

function inTurn(task) {
  queue = queue.then(task).catch((error) => {
    const cause = String(error), unstarted = cause.includes("store.newer") ? "newer" : "unstarted";
    return stop(lacksCoach ? "no-coach" : host ? "failed" : unstarted, cause);
  });
}

onmessage = ({ data }) =>
  inTurn(async () => {
    if (data.start) await start(data.start);
    else if (data.file) host.visit.open_file(data.name, pyodide.toPy(await bytesOf(data.file)).tobytes());
    else if (data.tap) host.tap(data.tap);
    else if (data.isKept) host.keeping.is_kept = true;
    // The storage could not be read at the start. If it now can, the tutor starts again with what it holds.
    if (data.tap && !isRead && !host.keeping.is_waived && (await synced(true))) return stop("readable");
    await answer(data.id);
  });
