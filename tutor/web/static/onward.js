// What follows the # has not crossed the network. It is kept there, until the link that is encrypted.
"use strict";

for (const link of document.links) {
  if (link.id === "onward") link.search = [location.hash.slice(1), location.search.slice(1)].filter(Boolean).join("&");
  else link.hash = location.hash;
}
