"""The order of a round: awards, impacts, Poff, and ties as the table settled them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from exil_core.rules.combat.fight.state import Combatant, Fight
from exil_core.rules.combat.turn_order import Contender, Initiative, initiative
from exil_core.rules.rulebook import Rulebook


def ranked(combatants: Sequence[Combatant], rules: Rulebook) -> Initiative:
    return initiative(
        [Contender(each.name, each.poff, each.pc, each.level, each.awarded) for each in combatants], rules=rules
    )


def ordered(fight: Fight, rules: Rulebook) -> Fight:
    ranking, everyone = ranked(fight.combatants, rules), fight.combatants
    order = [everyone[at].id for at in ranking.order]
    tie_of = {everyone[at].id: number for number, tie in enumerate(ranking.ties) for at in tie if everyone[at].standing}
    order = _after_impacts(_as_settled(order, tie_of, fight.settled), fight)
    ties = defaultdict(list)
    for who in order:
        if who in tie_of:
            ties[tie_of[who]].append(who)
    return replace(fight, order=tuple(order), ties=tuple(tuple(tie) for tie in ties.values() if len(tie) > 1))


def _as_settled(order: list[str], tie_of: dict[str, int], settled: tuple[tuple[str, ...], ...]) -> list[str]:
    """Those who were put in order together, and still tie, take each other's places."""
    place, result = {who: at for at, who in enumerate(order)}, list(order)
    for group in settled:
        still_tied = defaultdict(list)
        for who in group:
            if who in tie_of:
                still_tied[tie_of[who]].append(who)
        for members in still_tied.values():
            for at, who in zip(sorted(place[who] for who in members), members, strict=True):
                result[at] = who
    return result


def _after_impacts(order: list[str], fight: Fight) -> list[str]:
    """Whoever won an impact moves up before its victim, unless it is returned or the victim has an award (C30)."""
    awarded = {each.id for each in fight.combatants if each.awarded}
    leaders = {each.id: [effect.other for effect in each.under("outpaced", fight.round)] for each in fight.combatants}
    result: list[str] = []
    seen: set[str] = set()

    def place(who: str) -> None:
        if who in seen:
            return
        seen.add(who)
        for leader in leaders[who]:
            if leader in leaders and who not in leaders[leader] and (who not in awarded or leader in awarded):
                place(leader)
        result.append(who)

    for who in order:
        place(who)
    return result
