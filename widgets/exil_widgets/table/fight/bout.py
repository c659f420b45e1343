"""What every part of the fight dashboard works on."""

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from exil_core.campaign import fights
from exil_core.campaign.scenes import fight_of
from exil_core.campaign.seats.declarations import next_round
from exil_core.rules.combat.fight.draft import Played
from exil_widgets.html import macros
from exil_widgets.parts.fields import Label
from exil_widgets.table.desk import Desk
from exil_widgets.table.sharing import declared

VIEW = "vue"  # the card on show, as "kind" or "kind:id"; empty for the turn in progress

Run = Callable[[], bool]


def view(name: str, *arguments: object) -> Markup:
    html: Markup = getattr(macros("table/fight.html"), name)(*arguments)
    return html


class Bout:
    def __init__(self, desk: Desk, scene: int) -> None:
        self.desk, self.scene, self.rules = desk, scene, desk.rules
        self.fight = fight_of(desk.state, scene)
        self.everyone = {combatant.id: combatant for combatant in self.fight.combatants}
        self.declared = declared(desk, scene)

    def starting(self) -> Run:
        """What a button runs to start a round."""
        return partial(self.desk.act, next_round, self.scene, self.declared)

    def playing(self, rule: Callable[..., Played], *args: Any, **kwargs: Any) -> Run:
        """What a button runs to play a rule of the fight."""
        return partial(self.desk.act, fights.play, self.scene, rule, *args, **kwargs)

    def adjusting(self, who: str, **changes: Any) -> Run:
        return partial(self.desk.act, fights.adjust, self.scene, who, **changes)

    def showing(self, card: str) -> Callable[[], None]:
        return partial(self.desk.store, VIEW, card)

    def closing(self, run: Run) -> Callable[[], None]:
        """`run`, then back to the turn in progress."""
        return lambda: self.desk.store(VIEW, "") if run() else None

    def title(self, title: Label, detail: Label = "", *, closable: bool = True) -> None:
        self.desk.add(view("card_title", title, detail, closable))
