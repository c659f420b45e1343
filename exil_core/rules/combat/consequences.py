"""What the chosen winning pass does."""

from dataclasses import dataclass
from typing import Literal

from exil_core.engine.errors import ExilError, whole
from exil_core.engine.trace import Step, Steps
from exil_core.rules.combat.armament import holds_weapon
from exil_core.rules.combat.blows import Blow
from exil_core.rules.combat.passes import FATAL_SHOT, MIGHTY_BLOW, Pass, fatal_shot_kills, mighty_bonus, pass_rows
from exil_core.rules.health import health, lowest_living_pds
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import Text, _, listed

Result = Literal[
    "confident",
    "hindered",
    "loses_action",
    "outpaced",
    "exposed",
    "second_attack",
    "misdirected",
    "disarmed",
    "entangled",
    "stuck",
    "helpless",
    "prone",
    "maimed",
    "killed",
]

_ALWAYS: dict[str, tuple[Result, ...]] = {
    "confidence": ("confident",),
    "off_balance": ("hindered",),
    "exposed": ("exposed",),
    "double_hit": ("second_attack",),
    "stuck_weapon": ("stuck",),
    "checkmate": ("helpless",),
    "knockdown": ("prone",),
}

_SENTENCES: dict[Result, Text] = {
    "confident": _("Au prochain tour, {attacker} aura {value:+} au PC face à {victim}."),
    "hindered": _("Au prochain tour, {victim} aura {value:+} au PC."),
    "loses_action": _("{victim} perd son action de ce tour."),
    "outpaced": _("Le contact est rompu : au prochain tour, {attacker} agira avant {victim}."),
    "exposed": _("Au prochain tour, les attaques contre {victim} auront {value:+} au Poff."),
    "second_attack": _("{attacker} enchaîne une seconde attaque."),
    "misdirected": _("La prochaine attaque de {victim} partira sur un allié."),
    "disarmed": _("{victim} lâche son arme."),
    "entangled": _("La lanière entrave un membre de {victim}."),
    "stuck": _(
        "L'arme de {victim} est coincée : le tour passé à la dégager donnera {value:+} au PC de ses adversaires."
    ),
    "helpless": _("Sans arme, à la merci de {attacker}, {victim} est hors de combat."),
    "prone": _("{victim} tombe à terre."),
    "maimed": _("{victim} ne peut plus se servir de sa main."),
    "killed": _("Tir fatal : {victim} meurt sur le coup, quels que soient ses PdS."),
}


@dataclass(frozen=True)
class Consequence:
    """`damage` is final: for a tir fatal, at least what kills. `value` is the figure of the `results`, if any."""

    key: str
    damage: int
    results: tuple[Result, ...]
    value: int
    steps: Steps


def choose_pass(
    blow: Blow,
    choice: str,
    *,
    acted: bool = False,
    ally: str | None = None,
    tier: int | None = None,
    rules: Rulebook = STANDARD,
) -> Consequence:
    """Apply a pass on offer, named by its key or its French name.

    A bousculade falls on the defender's `ally`, and the other passes on the defender: `acted` says whether that
    victim has already acted this turn. `tier` is a lower Poff, for a coup puissant held back.
    """
    chosen = _on_offer(blow, choice, rules)
    if tier is not None and chosen.key == MIGHTY_BLOW:
        bonus = mighty_bonus(whole(tier, _("Palier"), 1, blow.poff), blow.ranged, rules)
        chosen = chosen._replace(value=bonus, damage=blow.damage + bonus)
    results = _results(blow, chosen.key, acted, rules)
    damage = chosen.damage
    if "killed" in results:
        damage = max(damage, health(blow.defender, rules).pds - lowest_living_pds(rules) + 1)
    victim = (
        (ally or _("un allié de {name}", name=blow.defender.name)) if chosen.key == "jostle" else blow.defender.name
    )
    fields = {"attacker": blow.attacker.name, "victim": victim, "value": chosen.value}
    chapter, rulings = "tir" if blow.ranged else "contact", pass_rows(blow.ranged, rules)[chosen.key].rulings
    texts = [] if "killed" in results else [_damage_text(blow, chosen)]
    texts += (Text(_SENTENCES[result].template, fields) for result in results)
    steps = tuple(Step(text, chapter, rulings[0] if rulings else None) for text in texts)
    return Consequence(chosen.key, damage, results, chosen.value, steps)


def _on_offer(blow: Blow, choice: str, rules: Rulebook) -> Pass:
    if not blow.passes:
        raise ExilError(_("Ce coup ne donne pas de passe gagnante."))
    rows = pass_rows(blow.ranged, rules)
    key = rows.key(str(choice))
    for offer in blow.passes:
        if offer.key == key:
            return offer
    choices = listed(offer.name for offer in blow.passes)
    raise ExilError(_("Ce coup ne permet pas « {name} ». Il permet : {choices}.", name=rows[key].name, choices=choices))


def _results(blow: Blow, key: str, acted: bool, rules: Rulebook) -> tuple[Result, ...]:
    if key == "wild_swing" and blow.has_ally:
        return ("misdirected",)
    if key == "impact" and acted and not blow.ranged:
        return ("outpaced",)
    if key in ("jostle", "wild_swing", "impact"):
        return ("hindered",) if acted else ("loses_action",)
    if key in ("disarm", "hit_and_disarm"):
        armed = holds_weapon(blow.defender, rules)
        if blow.weapon.entangles:
            return ("disarmed", "entangled") if armed else ("entangled",)
        return ("disarmed",) if armed else ("maimed",)
    if key == FATAL_SHOT and fatal_shot_kills(blow.defender, rules):
        return ("killed",)
    return _ALWAYS.get(key, ())


def _damage_text(blow: Blow, chosen: Pass) -> Text:
    values = {"name": chosen.name, "before": blow.damage, "extra": chosen.damage - blow.damage, "damage": chosen.damage}
    if chosen.damage > blow.damage:
        return _("{name} : les dommages passent à {before} + {extra} = {damage}.", **values)
    if not chosen.damage:
        return _("{name} : le coup ne fait aucun dommage.", **values)
    return _("{name} : les dommages restent de {damage}.", **values)
