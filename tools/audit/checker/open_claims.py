"""Recomputes what each kind of reason claims. It goes by their names, with no code from the coach."""

from contextlib import suppress
from dataclasses import replace

from tools.audit.checker.defence_claims import check_defence, check_price
from tools.audit.checker.hand_claims import check_hand
from tools.audit.checker.play import check_awaited, kind
from tools.audit.checker.slow_rules import covers, flat, is_meld, related
from tutor.engine.cards import PACK
from tutor.engine.melds import rearranged
from tutor.engine.moves import Force, Meld, Pass, Spread

ALIKE = 0.4
CANNOT_MELD = ("NoPartner", "Lacks", "CannotBorrow", "Gap", "NoFit", "WaitsForOut", "OverlooksForce")
_SLIPS = ("OverlooksBorrow", "OverlooksForce", "Eager", "Forgets")


def sort_of(reason):
    """Whether a reason gives a "fact" that separates two moves, calls them "close", or admits a "slip"."""
    name = kind(reason)
    if name == "Alike" or (name == "FewestPartners" and len(reason.partners) == len(reason.others)):
        return "close"
    if name in _SLIPS:
        return "slip"
    compares = getattr(reason, "instead", None) is not None and name != "Unexplained"
    return "fact" if compares or name in ("GoesOut", "Cornered") else "none"


def real_moves(position):
    """A spread is a choice only at the last card, where the count decides, and if a pass can follow it."""
    is_last = position.rules.stock_out == "most-melded" and not position.stock

    def is_real(move):
        if not isinstance(move, Spread):
            return True
        laid = flat(move.melds)
        after = replace(
            position, hand=tuple(set(position.hand) - laid), melds=rearranged(position.melds, move.melds)
        )
        return is_last and after.is_legal(Pass())

    return list(filter(is_real, position.legal_moves()))


def check_deed(play, told):
    assert (told.move, told.middle) == (play.move, play.middle)
    assert told.had_choice == (len(real_moves(play.position)) > 1)
    assert bool(told.declined) == (play.move == Pass() and play.meldable)
    if told.declined:
        assert is_meld(told.declined)
        assert play.middle in told.declined
        assert set(told.declined) <= play.hand | play.table | {play.middle}
        assert covers(play.table - set(told.declined), play.hand - set(told.declined))
    if isinstance(play.move, Meld):
        new = next(set(meld) for meld in play.move.melds if play.middle in meld)
        assert set(told.laid) == play.table & set(play.position.hand)
        assert told.forced == (not play.position.is_legal(Pass()))
        assert set(told.borrowed) <= new & flat(play.position.melds)
        assert not told.joins or (told.joins in play.position.melds and set(told.joins) < new)


def check_told(play, told):
    """Fails unless the reason is true, and so are the drawback and the other way that go with it."""
    (reason,) = told.reasons
    check_reason(play, reason)
    if told.price:
        check_price(play, told.price, play.instead(reason.instead))
    if told.other_way:
        assert getattr(told.other_way.reasons[0], "instead", play.move) == play.move
        check_told(play.instead(told.other_way.move), told.other_way)


def check_reason(play, reason):
    """Fails unless the mover's reason is true, and is not as true of the move that it is set against."""
    other = play.instead(reason.instead) if getattr(reason, "instead", None) else None
    _check_true(play, reason, other)
    if other and sort_of(reason) == "fact":
        assert not is_true(other, replace(reason, instead=play.move), play), "as true of the other move"


def is_true(play, reason, other):
    with suppress(AssertionError):
        _check_true(play, reason, other)
        return True
    return False


def _check_true(play, reason, other):
    assert kind(reason) not in CANNOT_MELD or not play.meldable
    checks = (_check_pass, _check_progress, _check_weak, check_hand, check_defence)
    assert any(check(play, reason, other) for check in checks), f"no check for {reason}"


def _check_pass(play, said, _):
    position, hand, table, middle = play.position, play.hand, play.table, play.middle
    match kind(said):
        case "NoPartner":
            assert said.card == middle
            assert not any(related(middle, held) for held in hand)
        case "Lacks":
            assert said.partner in hand
            needs = {one for one in set(PACK) - hand - table if is_meld({one, said.partner, middle})}
            melded = {one for other in position.opponents for meld in other.melds for one in meld}
            live = needs - melded - set(position.dead)
            check_awaited(play, said.needs, live or needs)
            assert said.gone == (not live)
        case "CannotBorrow":
            assert (said.partner in hand, said.card in said.meld, said.meld in position.melds) == (True,) * 3
            assert is_meld({said.partner, said.card, middle})
            assert not covers(set(said.meld) - {said.card})
        case "Gap":
            assert said.meld in position.melds
            assert said.card not in hand | table
            assert is_meld({*said.meld, said.card, middle})
            assert not is_meld({*said.meld, middle})
        case "NoFit":
            assert not hand
        case "OverlooksBorrow":
            assert (play.move, play.meldable) == (Pass(), True)
            assert set() != set(said.cards) <= table
            assert not covers({middle}, hand)
            assert not any(
                is_meld({*meld, middle}) for meld in position.melds if len(meld) < position.rules.longest_run
            )
        case "OverlooksForce":
            assert position.is_legal(Force(said.opponent))
            assert said.meld in position.opponents[said.opponent - 1].melds
            assert is_meld({*said.meld, middle})
        case _:
            return False
    return True


def _check_progress(play, said, other):
    match kind(said):
        case "GoesOut":
            assert play.position.judge(play.move).wins
        case "OneShort":
            assert not play.hand
            check_awaited(play, said.outs, play.outs)
        case "WaitsForOut":
            assert play.outs
            check_awaited(play, said.outs, play.outs)
        case "Cornered":
            assert (said.card, said.opponent) in play.offers()
            assert covers({said.card}.union(*play.real(said.opponent)))
            assert all(replace(play, move=move).lets_out() for move in real_moves(play.position))
        case "Counts":
            assert play.position.rules.stock_out == "most-melded"
            assert (said.count, said.fewer, said.stock) == (
                len(play.table),
                len(other.table),
                len(play.state.stock),
            )
            assert said.count > said.fewer
            assert said.theirs == max(len(flat(one.melds)) for one in play.position.opponents)
        case "Alike":
            assert abs(play.lead(other)) < ALIKE
            _check_shared(play, said, other)
        case "Unexplained":
            assert not play.position.judge(other.move).wins
            assert play.lead(other) >= ALIKE or other.lets_out()
            assert not said.searched or play.position.stock < 5
        case _:
            return False
    return True


def _check_shared(play, said, other):
    both = (play, other)
    assert said.shared in ("outs", "needs", "distance") or not said.count
    match said.shared:
        case "outs":
            assert {len(one.free(one.outs)) for one in both} == {said.count} != {0}
            assert said.apart == any(one.outs != one.free(one.outs) for one in both)
        case "loners":
            assert not any(related(one.let_go, held) for one in both for held in one.hand)
        case "wanted":
            hand, table = play.known(1)
            assert all(covers(table | {one.let_go}, hand) for one in both)
        case "cards":
            assert play.own == other.own
        case "needs":
            needs = play.needs(other.let_go), other.needs(play.let_go)
            assert {len(play.free(cards)) for cards in needs} == {said.count}
            assert said.apart == any(cards != play.free(cards) for cards in needs)
        case "distance":
            assert {one.ways(said.apart)[0] for one in both} == {said.count}
        case "no-way":
            assert {one.ways(said.apart) for one in both} == {(None, 0)}


def _check_weak(play, said, other):
    hand = play.hand
    match kind(said):
        case "Eager":
            assert len(play.table) > len(other.table)
        case "FewestPartners":
            assert said.card == play.let_go
            assert set(said.partners) == {held for held in hand if related(said.card, held)}
            assert set(said.others) == {held for held in other.hand if related(other.let_go, held)}
            assert all(
                sum(related(one, two) for two in hand | {said.card}) >= len(said.partners) for one in hand
            )
        case "Forgets":
            assert set(said.cards) <= hand
            assert not set(said.cards) <= other.hand
            assert set() != set(said.gone) <= set(play.position.dead)
            assert all(covers({*play.table, *said.cards, card}) for card in said.gone)
        case _:
            return False
    return True
