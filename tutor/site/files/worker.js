// Runs Python, and stores its folder before any frame is sent on. It knows nothing of the game.

const HOME = `/home/conquian${new URL("..", location).pathname.replaceAll("/", "-")}`;
let pyodide, host, hasCoach, timer, sent, isRead, queue = Promise.resolve();

const root = (name) => new URL(`../${name}`, location).href;
const bytesOf = async (body) => new Uint8Array(await new Response(body).arrayBuffer());

async function bundle(name) {
  const response = await fetch(root(name));
  if (!response.ok) throw new TypeError(`${name}: ${response.status}`);
  return bytesOf(response.body.pipeThrough(new DecompressionStream("gzip")));
}

// Two tabs must never write one store. The tab that has it is asked to let go, once its work is stored.
function takeOver() {
  const tabs = new BroadcastChannel(HOME);
  const waiting = setTimeout(() => postMessage({ state: "waiting" }), 1500);
  tabs.postMessage("wanted");
  return new Promise((taken) => {
    navigator.locks.request(HOME, () => {
      clearTimeout(waiting);
      tabs.onmessage = () => inTurn(() => (postMessage({ state: "elsewhere" }), close(), new Promise(() => {})));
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
  request.open("GET", root(name), false);
  request.send();
  unpack(pyodide.pyimport("gzip").decompress(pyodide.toPy(new Uint8Array(request.response))).toJs());
  hasCoach = true;
}

const synced = (reads) =>
  new Promise((done) => pyodide.FS.syncfs(reads, (error) => done(!error))).catch(() => false);

async function start({ places, lock, languages, resumes, isKept }) {
  const tar = bundle(places["tutor.bundle"]);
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
begin`)(() => coachNow(places["coach.bundle"]), places["tutor.bundle"], resumes, isKept);
  URL.revokeObjectURL(stdLibURL);
  bundle(places["coach.bundle"]).then((late) => (hasCoach ||= (unpack(late), true)), () => {});
}

// Sends the frame if it is new or was asked for, and plans the next moment of work.
async function answer(id, wait = 0) {
  if (id || host.serial !== sent) {
    // A store that could not be read must never be written over.
    const isStored = isRead && (await synced(false));
    if (!isStored) host.keeping.not_saved();
    sent = host.serial;
    postMessage({ id, frame: host.frame(), state: isStored || !host.keeping.is_waived ? "" : "unsaved" });
  }
  clearTimeout(timer);
  if (wait !== null) timer = setTimeout(() => inTurn(work), 1000 * wait);
}

const work = () => answer(undefined, host.step() ?? null);

function inTurn(task) {
  queue = queue.then(task).catch((error) => postMessage({ state: host ? "failed" : "unstarted", cause: String(error) }));
}

onmessage = ({ data }) =>
  inTurn(async () => {
    if (data.start) await start(data.start);
    else if (data.file) host.open_file(data.name, await bytesOf(data.file));
    else if (data.tap) host.tap(data.tap);
    else if (data.isKept) host.keeping.is_kept = true;
    await answer(data.id);
  });
