"""The key for each action, the same in every language. Sentences and screens both read it here."""

KEYS = {
    "pick": "space",
    "next": "enter",
    "back": "escape",
    "meld": "m",
    "pass": "p",
    "force": "f",
    "arrange": "a",
    "cannot": "x",
    "hint": "h",
    "undo": "u",
    "why": "w",
    "log": "l",
    "skip": "s",
    "rules": "r",
    "help": "?",
    "quit": "q",
}
