help: "Write the whole tutor as a static site, which runs in each learner's browser.\n\nIt needs Node.js, and the internet while it builds. Example: conquian site public"
step:
  download: Getting Pyodide and the Python packages…
  compile: Compiling…
done: The site is in <path> (<size> MB). Put that folder on any static host that has HTTPS.
needs-node: Building the site needs Node.js, with its npm. Install it from nodejs.org, and open a new window.
needs-uv: Building the site needs pip or uv, and neither was found.
failed-download: "A download failed. Check the internet connection. It said: <cause>"
failed-compile: "Pyodide could not compile the tutor. It needs Node.js 20 or later. It said: <cause>"
wrong-hash: <word> is not the file that was expected, so it was not used.
not-ours: <path> is neither an empty folder nor a site that this command built. Name a new or empty folder.
starting: Opening the tutor…
downloading: Downloading the tutor. After this first time, it also works offline.
here: Continue here
again: Try again
state:
  waiting: The tutor is open in another tab. Close that one, and it will start here.
  elsewhere: The tutor is now open in another tab. Your work is saved.
  failed: The tutor has stopped. What you have saved is untouched.
  no-coach: This part of the tutor has not been downloaded yet. Connect to the internet, and try again.
  newer: Your work was saved by a newer version of this site. It is untouched, and will open once the site is updated.
  unstarted: The tutor could not start. Check the connection, and that the browser is up to date. What you have saved is untouched.
  unsaved: Nothing is being saved. Export your work from the settings.
  insecure: The tutor must be opened from a website, at an address that starts with https.
  too-old: This browser is too old for the tutor. Update it, or try another.
export: Save a copy
export-detail: A file with all your work. Settings → Learner imports it, here or on any device.
waive: Go on without saving
waive-detail: What you do from now on is lost when this tab closes, unless you save a copy.
unsaved:
  title: Your work cannot be saved
  words: This browser's storage is full, or this site may not use it. Free some space or allow it, and try again.
  leave: Try again
advice:
  title: Keep your progress
  words: It is saved in this browser, which may clear it after a week away. To prevent that, choose “Add to Home Screen” in the browser's Share or main menu. On an iPhone, the new icon opens without your work, so save a copy first and import it there.
  leave: Go on
