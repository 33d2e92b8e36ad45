// Keeps one whole build, so that the site works offline. A newer one takes over once its tabs are closed.

const PREFIX = `conquian ${registration.scope} `, CACHE = PREFIX + {{ build | tojson }};
const NAMES = {{ names | tojson }};
// What these hold is told by their names.
const LASTING = {{ lasting | tojson }};
const urlOf = (name) => new URL(name, registration.scope).href;

async function kept(name) {
  const cache = await caches.open(CACHE), isLasting = LASTING.includes(name);
  const found = (await cache.match(urlOf(name))) ?? (isLasting && (await caches.match(urlOf(name))));
  // Some hosts redirect index.html, and a page may not be answered with a redirect.
  const response = found || (await fetch(name === "index.html" ? "./" : name, { cache: isLasting ? "default" : "no-cache" }));
  const isNew = response.ok && !(await cache.match(urlOf(name)));
  return [response, isNew ? cache.put(urlOf(name), response.clone()) : null];
}

// The first time, the page fetches the large files itself, to show their progress.
oninstall = (event) => {
  const names = NAMES.filter((name) => registration.active || !LASTING.includes(name));
  event.waitUntil(Promise.all(names.map(async (name) => {
    const [response, storing] = await kept(name);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    await storing;
  })));
};

onactivate = (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all([clients.claim(), ...names.filter(isOld).map((name) => caches.delete(name))])));
};

onfetch = (event) => {
  const name = event.request.url.split(/[?#]/)[0].slice(registration.scope.length) || "index.html";
  if (!NAMES.includes(name)) return;
  event.respondWith(kept(name).then(([response, storing]) => {
    // A full storage costs only the offline copy.
    event.waitUntil(Promise.resolve(storing).catch(() => {}));
    return response;
  }, () => fetch(event.request)));
};
