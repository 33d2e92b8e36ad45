// Keeps one whole build, so that the site works offline. A newer one waits until a page is opened.

const BUILD = {{ build | tojson }}, PREFIX = `conquian ${registration.scope} `, CACHE = PREFIX + BUILD;
const HASHES = {{ hashes | tojson }};
// What these hold is told by their names.
const LASTING = {{ lasting | tojson }};
// Browsers insist on these types, which many hosts do not know.
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };
const urlOf = (name) => new URL(name, registration.scope).href;

async function fetched(name) {
  // Some hosts redirect index.html, and a page may not be answered with a redirect.
  const response = await fetch(name === "index.html" ? "./" : name, { cache: "no-cache" }), type = TYPES[name.split(".").pop()];
  if (!type || response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { status: response.status, headers: { "Content-Type": type } });
}

async function hashOf(response) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// During an upload, a host serves files of two builds, and parts of files.
async function check(name, response) {
  // Some hosts add to a page, so that is known by the mark at its end.
  const isRight = name === "index.html" ? (await response.text()).includes(BUILD) : (await hashOf(response)).startsWith(HASHES[name]);
  if (!isRight) throw new Error(`${name} is not of this build`);
}

const keep = async (name, response) => (await caches.open(CACHE)).put(urlOf(name), response);

async function install(name) {
  const response = (LASTING.includes(name) && (await caches.match(urlOf(name)))) || (await fetched(name));
  await check(name, response.clone());
  await keep(name, response);
}

async function served(name) {
  const found = await caches.match(urlOf(name), { cacheName: CACHE }).catch(() => {});
  if (found) return found;
  const response = await fetched(name), copy = response.clone(), checking = check(name, copy.clone());
  // A full storage costs only the offline copy.
  const keeping = checking.then(() => keep(name, copy)).catch(() => {});
  if (!LASTING.includes(name)) return response;
  // The page sees a download end once it is kept, and fail if it is wrong.
  return new Response(response.body.pipeThrough(new TransformStream({ flush: () => keeping.then(() => checking) })), response);
}

// The first time, the page fetches the large files itself, to show their progress.
oninstall = (event) => {
  const names = Object.keys(HASHES).filter((name) => registration.active || !LASTING.includes(name));
  event.waitUntil(Promise.all(names.map(install)));
};

onmessage = () => skipWaiting();

onactivate = (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all([clients.claim(), ...names.filter(isOld).map((name) => caches.delete(name))])));
};

onfetch = (event) => {
  const name = event.request.url.split(/[?#]/)[0].slice(registration.scope.length) || "index.html";
  if (Object.hasOwn(HASHES, name)) event.respondWith(served(name));
};
