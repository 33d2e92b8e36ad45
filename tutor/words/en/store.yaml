unknown-learner: No learner here is called `<word>`.
no-learners: No learner here is called `<word>`. Nobody has used the tutor on this computer yet.
learner-gone: That learner has been deleted.
learner-unnamed: A learner's name cannot be empty.
learner-name-taken: Another learner here is called `<word>`. Nothing was changed.
learner-busy: "`<word>` has the tutor open, in a class or in another window. Nothing was changed. In a class, a new PIN from `conquian pin` signs them out."
learner-file-unopened: "<path> cannot be opened: <cause>. Nothing was changed."
learner-file-other: <path> is not an exported learner. Nothing was changed.
learner-file-damaged: <path> is damaged or cut short. Export the learner again. Nothing was changed.
learner-file-newer: <path> was exported by a newer Conquian Tutor. Update this one. Nothing was changed.
pins-failed: "The PINs in <path> cannot be read or saved: <cause>. If the file is damaged, delete it and give new ones with `conquian pin`."
failed: "Your progress cannot be read or saved in <path>: <cause>. Nothing that was saved is lost."
newer: <path> was saved by a newer Conquian Tutor. Update this one; the file is untouched. If no newer one has been used here, the file is damaged. Rename it and start again, and its backup will be restored.
full: The disk is full, so that could not be saved in <path>. Free some space and try again; nothing earlier is lost.
read-only: <path> cannot be written, so progress cannot be saved. Make its folder writable, or name another in CONQUIAN_HOME. Nothing saved is lost.
in-use: This learner's tutor is already open in another window. Use that one, or close it first.
damaged: <path> is damaged or missing. Run `conquian` with no command, and it will set any damaged file aside and restore the backup.
replaced: <path> was moved, or restored from its backup, while this window was open, so that could not be saved. Close the tutor and start it again.
restored: Your saved progress was damaged, so it was restored from its backup of <since>. Anything saved on this computer after that is lost. The damaged file is kept as <path>.
restored-missing: <path> was missing or empty, so it was restored from its backup of <since>. Anything saved on this computer after that is lost.
set-aside: Your saved progress was damaged and has no good backup, so the tutor starts afresh. The damaged file is kept as <path>.
lost: <path> was missing or empty and has no good backup, so the tutor starts afresh.
doubtful-learner: "`<word>` could be more than one learner: <names>. Give one of these names in full. Nothing was changed."
learner-too-large: One game or setting of this learner is over <most> MB, the limit for an exported learner. Nothing was written.
learner-file-long-row: <path> holds a game or setting of over <most> MB, the limit for an exported learner. Nothing was changed.
