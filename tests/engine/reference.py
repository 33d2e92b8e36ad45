"""The rules written out the slow way, on cards as strings. It imports nothing from the engine."""

from functools import cache
from itertools import combinations

RANKS = ["1", "2", "3", "4", "5", "6", "7", "10", "11", "12"]
PACK = [rank + suit for suit in "oceb" for rank in RANKS]


def place(card):
    return RANKS.index(card[:-1])


def one_rank(cards):
    return len({card[:-1] for card in cards}) == 1


def one_suit(cards):
    return len({card[-1] for card in cards}) == 1


def unbroken(places):
    return sorted(places) == list(range(min(places), min(places) + len(places)))


def meld_rules(cards, longest):
    """The rules that distinct cards break as one meld."""
    if len(cards) < 3:
        return {"too-few"}
    if one_rank(cards):
        return set()
    if not one_suit(cards):
        return {"mixed"}
    places = [place(card) for card in cards]
    if unbroken(places):
        return {"too-long"} if len(cards) > longest else set()
    wraps = any(unbroken([p + 10 if p < cut else p for p in places]) for cut in range(1, 10))
    return {"ace-low" if wraps and len(cards) <= longest else "gap"}


def is_meld(cards, longest=10):
    return not meld_rules(cards, longest)


@cache
def splits(cards, longest=10):
    """Whether a frozenset of cards is wholly melds."""
    if not cards:
        return True
    first = min(cards, key=place)
    of_rank = [card for card in cards - {first} if one_rank([card, first])]
    of_suit = sorted((card for card in cards - {first} if one_suit([card, first])), key=place)
    runs = [of_suit[:n] for n in range(2, len(of_suit) + 1)]
    others = [*combinations(of_rank, 2), *combinations(of_rank, 3), *runs]
    return any(
        is_meld([first, *rest], longest) and splits(cards - {first, *rest}, longest) for rest in others
    )


def flat(melds):
    return [card for meld in melds for card in meld]


def left_of(meld, named):
    """What stays of a meld: a set stays together, and a run falls into its unbroken parts."""
    if one_rank(meld):
        parts = [[card for card in meld if card not in named]]
    else:
        parts = [[]]
        for card in sorted(meld, key=place):
            parts = [*parts, []] if card in named else [*parts[:-1], [*parts[-1], card]]
    return [part for part in parts if part]


class View:
    """A position, copied into strings."""

    def __init__(self, position):
        def table(melds):
            return [[str(card) for card in meld] for meld in melds]

        self.hand = {str(card) for card in position.hand}
        self.dead = {str(card) for card in position.dead}
        self.melds = table(position.melds)
        self.theirs = [table(opponent.melds) for opponent in position.opponents]
        self.middle = None if position.middle is None else str(position.middle)
        self.source = str(position.source)
        self.forcing, self.longest = position.rules.forcing, position.rules.longest_run
        self.spreading = position.rules.spreading
        fits = self.middle and any(is_meld([*meld, self.middle], self.longest) for meld in self.melds)
        self.is_bound = self.source == "forced" or bool(position.rules.must_take and fits)

    def spreads(self):
        down = frozenset(flat(self.melds))
        groups = (group for n in range(len(self.hand)) for group in combinations(self.hand, n + 1))
        return {table for group in groups if splits(table := down.union(group), self.longest)}

    def takes(self):
        if self.middle is None:
            return set()
        needed = frozenset([*flat(self.melds), self.middle])
        groups = (group for n in range(len(self.hand) + 1) for group in combinations(self.hand, n))
        return {table for group in groups if splits(table := needed.union(group), self.longest)}

    def outs(self):
        mine = frozenset([*self.hand, *flat(self.melds)])
        live = set(PACK) - mine - self.dead - {self.middle} - set(flat(flat(self.theirs)))
        return {card for card in live if splits(mine | {card}, self.longest)}

    def fitting(self, card):
        return [
            number
            for number, melds in enumerate(self.theirs, 1)
            if any(card not in meld and is_meld([*meld, card], self.longest) for meld in melds)
        ]

    def effects(self):
        """What each legal move comes to: a word, or the table, the discard and who is forced."""
        if self.source == "cambio":
            return {f"give {card}" for card in self.hand}
        found = set()
        if self.middle and not self.is_bound:
            found = {"pass", *(f"force {number}" for number in self.fitting(self.middle) if self.forcing)}
            found |= {("spread", table) for table in (self.spreads() if self.spreading else ())}
        for table in self.takes():
            if self.hand <= table:
                found.add((table, None, None))
            for card in self.hand - table:
                forces = self.fitting(card) if self.forcing else []
                found |= {(table, card, force) for force in [None, *forces]}
        return found

    def broken(self, kind, melds=(), card=None, force=None):
        """The rules that a move breaks. `card` is the discard or the gift."""
        if (kind == "give") != (self.source == "cambio") or (kind != "give" and self.middle is None):
            return {"wrong-phase"}
        if kind == "give":
            return set() if card in self.hand else {"not-your-card"}
        forced = self.middle if kind == "force" else card
        checks = {
            "must-meld": kind != "meld" and self.is_bound,
            "no-spreading": kind == "spread" and not self.spreading,
            "no-forcing": force and not self.forcing,
            "does-not-fit": force and force not in self.fitting(forced),
        }
        if kind in ("meld", "spread"):
            named, down = flat(melds), flat(self.melds)
            used = [*named, card] if card else named
            checks |= {
                "card-twice": len(set(used)) < len(used),
                "opponents-meld": set(used) & set(flat(flat(self.theirs))),
                "not-your-card": set(used) - {*self.hand, *down, self.middle if kind == "meld" else None},
                "middle-unused": kind == "meld" and self.middle not in named,
                "nothing-spread": kind == "spread" and not self.hand & set(named),
                "breaks-meld": not all(is_meld(part) for old in self.melds for part in left_of(old, named)),
                "stays-on-table": card in down,
                "must-discard": kind == "meld" and card is None and self.hand - set(named),
            }
            checks |= {rule: True for meld in melds for rule in meld_rules(set(meld), self.longest)}
        return {rule for rule, is_broken in checks.items() if is_broken}


ORDER = """wrong-phase must-meld no-spreading card-twice opponents-meld not-your-card too-few mixed
ace-low gap too-long middle-unused nothing-spread breaks-meld stays-on-table must-discard no-forcing
does-not-fit""".split()  # noqa: SIM905
