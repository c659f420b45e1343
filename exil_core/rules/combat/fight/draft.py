"""The working copy on which an action is played. The fight itself is untouched until the action is complete."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError
from exil_core.engine.trace import Step, Steps
from exil_core.rules.combat.fight.choices import ChoicesLike, Option, Question, as_chooser
from exil_core.rules.combat.fight.order import ordered
from exil_core.rules.combat.fight.standing import round_potential, with_kept_split, with_split
from exil_core.rules.combat.fight.state import STATUS_NAMES, Combatant, Effect, Fight, absent
from exil_core.rules.d12 import D12
from exil_core.rules.health import health, health_steps, wounded
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _

Played = tuple[Fight, Steps]
# Told of each blow before it lands: "strike" or "shoot", and the arguments that would give it again.
Witness = Callable[[str, dict[str, Any]], None]


class Draft:
    def __init__(self, fight: Fight, rules: Rulebook, dice: DiceLike = None, choices: ChoicesLike = ()) -> None:
        if fight.over:
            raise ExilError(_("Ce combat est terminé."))
        self.fight = fight
        self.rules = rules
        self.dice = as_dice(dice, D12)
        self.everyone = {combatant.id: combatant for combatant in fight.combatants}
        self.steps: list[Step] = []
        self.witness: Witness | None = None
        self.attempted = False  # whether a blow had any Poff behind it
        self.second_jams = False
        self._choose = as_chooser(choices)

    @property
    def round(self) -> int:
        return self.fight.round

    def __getitem__(self, who: str) -> Combatant:
        if not isinstance(who, str) or who not in self.everyone:
            raise absent(who)
        return self.everyone[who]

    def played(self) -> Played:
        return ordered(replace(self.fight, combatants=tuple(self.everyone.values())), self.rules), tuple(self.steps)

    def say(self, text: Text, chapter: str = "contact", ruling: str | None = None) -> None:
        self.steps.append(Step(text, chapter, ruling))

    def ask(self, kind: Any, prompt: Text, options: Iterable[Option]) -> str:
        """Nobody is asked to choose among one."""
        question = Question(kind, prompt, tuple(options), tuple(self.steps))
        return question.options[0].key if len(question.options) == 1 else self._choose(question)

    def change(self, who: str, **changes: Any) -> Combatant:
        self.everyone[who] = replace(self[who], **changes)
        return self[who]

    def change_weapon(self, who: str, index: int, **changes: Any) -> None:
        weapons = list(self[who].weapons)
        weapons[index] = replace(weapons[index], **changes)
        self.change(who, weapons=tuple(weapons))

    def add_effect(self, who: str, effect: Effect) -> None:
        """The same effect does not stack (C26)."""
        if effect not in self[who].effects:
            self.change(who, effects=(*self[who].effects, effect))

    def end_effects(self, who: str, ended: list[Effect]) -> None:
        self.change(who, effects=tuple(effect for effect in self[who].effects if effect not in ended))

    def able(self, who: str, *, attacking: bool = False) -> Combatant:
        """The combatant, if they still have this round's action."""
        combatant = self[who]
        if not self.round:
            raise ExilError(_("Le premier tour n'a pas encore commencé."))
        if not (combatant.standing or (attacking and combatant.committed)):
            status = STATUS_NAMES[combatant.status]
            raise ExilError(_("{name} est hors de combat ({status}).", name=combatant.name, status=status))
        if combatant.turn == "done":
            raise ExilError(_("{name} n'a plus d'action ce tour-ci.", name=combatant.name))
        return combatant

    def spend_action(self, who: str, *, keeps_aim: bool = False) -> None:
        self.fight = replace(self.fight, begun=True)
        self.change(who, turn="done", **({} if keeps_aim else {"aim": 0, "aim_at": None}))
        self.end_simultaneity(who)

    def keep_simultaneous_attack(self, who: str, victim: str) -> None:
        """Under simultaneous blows, a victim of equal initiative keeps its attack whatever this one does (C18)."""
        attacker, defender = self[who], self[victim]
        level = (attacker.poff, attacker.awarded) == (defender.poff, defender.awarded)
        outpaced = any(effect.other == who for effect in defender.under("outpaced", self.round)) != any(
            effect.other == victim for effect in attacker.under("outpaced", self.round)
        )
        together = level and not outpaced and attacker.turn == defender.turn == "ready" and defender.standing
        if self.rules.simultaneous_blows and together and not defender.under("stuck", self.round):
            self.change(victim, committed=True)
            text = _("Même initiative : {name} portera son attaque quoi qu'il arrive.", name=defender.name)
            self.say(text, ruling="C18")

    def end_simultaneity(self, who: str) -> None:
        """What a simultaneous blow had put off now catches up with its victim."""
        self.change(who, committed=False)
        self.let_fall(who)

    def in_melee(self, who: str) -> bool:
        return self[who].standing and any(self[foe].standing for foe in self[who].engaged)

    def set_contact(self, one: str, other: str, engaged: bool) -> None:
        for who, foe in ((one, other), (other, one)):
            others = tuple(each for each in self[who].engaged if each != foe)
            self.change(who, engaged=(*others, foe) if engaged else others)

    def wound(self, who: str, damage: int) -> None:
        if damage:
            character = wounded(self[who].character, damage, self.rules)
            status = self[who].status if health(character, self.rules).alive else "dead"
            self.change(who, character=character, status=status, aim=0, aim_at=None)
            self.steps += health_steps(character, self.rules)

    def drop(self, who: str, index: int) -> None:
        self.change_weapon(who, index, falling=True)
        if not self[who].committed:
            self.let_fall(who)

    def let_fall(self, who: str) -> None:
        """Falling weapons reach the ground, and a second weapon moves to the main hand."""
        falling = [index for index, item in enumerate(self[who].weapons) if item.falling]
        for index in falling:
            self.change_weapon(who, index, place="ground", falling=False, stuck=False)
        second = self[who].hand("second")
        if falling and second is not None and self[who].hand("main") is None:
            self.change_weapon(who, second, place="main")
        if falling:
            self.rearm(who)

    def rearm(self, who: str) -> None:
        """A new PC after a change of weapon."""
        if not self[who].stuck:
            self.end_effects(who, [each for each in self[who].under("stuck", self.round + 1) if each.last is None])
        self.change(who, aim=0, aim_at=None)
        self.refit(who, "C32")

    def refit(self, who: str, ruling: str | None = None) -> None:
        """The split of a PC that has changed. Once the round is under way, Pdef is kept as far as it can be (C32)."""
        before = self[who]
        worth = round_potential(before, self.round, self.rules)
        now = with_kept_split(before, worth)
        # A PC too low for any Poff may have cut into the Pdef, which gets its share back (C32b).
        regains = not before.poff and now.pdef > before.pdef
        if self.fight.begun and not regains:
            now = with_split(before, worth, worth.fitted(worth.pc - before.pdef))
        self.everyone[who] = now
        if now.standing and (now.poff, now.pdef) != (before.poff, before.pdef):
            self.say(split_text(now), ruling="C32b" if ruling and regains and self.fight.begun else ruling)


def split_text(combatant: Combatant) -> Text:
    values = {"name": combatant.name, "pc": combatant.pc, "poff": combatant.poff, "pdef": combatant.pdef}
    return _("{name} a un PC de {pc} : Poff {poff}, Pdef {pdef}.", **values)
