"""Exercises on the PC, initiative, and the damage of a blow."""

from dataclasses import replace

from exil_core.engine.exercises import Draw, Misreading, Question, exercise
from exil_core.exercises.cast import armed, hurt, thug
from exil_core.rules.combat import Blow, potential, strike
from exil_core.rules.combat.armament import arms
from exil_core.rules.combat.called_shots import CALLED_SHOTS
from exil_core.rules.combat.damage import undefended_damage
from exil_core.rules.combat.splits import combat_points
from exil_core.rules.combat.turn_order import Contender, initiative
from exil_core.rules.d12 import D12
from exil_core.rules.equipment import ARMOURS
from exil_core.rules.health import health
from exil_core.rules.ranks import RANK_NAMES
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _

HOW_MUCH = _("Combien de PdS perd-il, avant toute passe gagnante ?")
MARGIN_FOR_DAMAGE = _("Vous avez pris la marge du dé pour les dommages. Le dé dit si l'on touche, pas combien.")


@exercise("pc", _("Le Potentiel de Combat"), "regles/contact#le-potentiel-de-combat")
def combat_potential(draw: Draw, rules: Rulebook) -> Question:
    fighter = hurt(draw, armed(draw, rules), rules, ("light", "serious", "grave"))
    held, state, worth = arms(fighter, rules), health(fighter, rules), potential(fighter, rules=rules)
    situation = _(
        "Talent {level}. Votre arme : {weapon}, maniabilité {handling:+}, létalité {lethality:+}."
        " Vous arrivez blessé : état {state} ({penalty:+}).",
        level=held.level,
        weapon=held.weapon.name,
        handling=held.handling,
        lethality=held.weapon.lethality,
        state=state.name,
        penalty=state.penalty,
    )
    return Question(
        situation,
        _("Quel est votre PC ?"),
        worth.pc,
        worth.steps,
        [
            Misreading(combat_points(held), _("Le malus de blessure a été oublié : il pèse aussi sur le PC.")),
            Misreading(
                combat_points(held, state.penalty - held.handling),
                _("La maniabilité a été oubliée : elle s'ajoute au Talent."),
            ),
            Misreading(
                combat_points(held, state.penalty + held.weapon.lethality),
                _("La létalité n'entre pas dans le PC : elle ne sert qu'aux dommages."),
            ),
        ],
    )


@exercise("initiative", _("L'initiative"), "regles/contact#l-initiative")
def who_strikes_first(draw: Draw, rules: Rulebook) -> Question:
    pcs = draw.sample(range(9, 15), 2)
    names = "Jarc", "Rhys"
    jarc, rhys = both = [Contender(name, draw.randint(2, pc - 1), pc) for name, pc in zip(names, pcs, strict=True)]
    if jarc.poff == rhys.poff:
        jarc = both[0] = jarc._replace(poff=jarc.poff + 1)
    ordered = initiative(both, rules=rules)
    values = {"a": jarc.pc, "x": jarc.poff, "b": rhys.pc, "y": rhys.poff}
    return Question(
        _("Jarc met {x} de ses {a} points de PC en Poff. Rhys en met {y} sur {b}.", **values),
        _("Qui frappe le premier ?"),
        names[ordered.order[0]],
        ordered.steps,
        [
            Misreading(names[pcs.index(max(pcs))], _("Ce n'est pas le PC qui donne l'initiative, mais le Poff.")),
            Misreading("die", _("Aucun dé ici : le plus haut Poff agit le premier.")),
        ],
        {**{name: name for name in names}, "die": _("Un dé en décide")},
    )


@exercise("coup-pare", _("Un coup défendu"), "regles/contact#resoudre-un-coup")
def defended_blow(draw: Draw, rules: Rulebook) -> Question:
    blow, dice, margin = _plain_blow(draw, rules, defended=True)
    return _about(
        blow,
        dice,
        margin,
        Misreading(
            undefended_damage(blow.poff, blow.pdef, blow.terms, rules),
            _("Vous avez ajouté la létalité. Or sa défense a réussi : l'arme n'ajoute rien."),
        ),
        Misreading(0, _("Une défense réussie n'annule pas le coup : l'écart entre Poff et Pdef passe quand même.")),
    )


@exercise("coup-porte", _("Un coup qui porte"), "regles/contact#resoudre-un-coup")
def undefended_blow(draw: Draw, rules: Rulebook) -> Question:
    blow, dice, margin = _plain_blow(draw, rules, defended=False)
    return _about(
        blow,
        dice,
        margin,
        _without_lethality(blow, rules),
        Misreading(
            undefended_damage(blow.poff, 0, blow.terms, rules),
            _("Le Pdef a été oublié : il se retranche des dommages même quand la défense échoue."),
        ),
    )


@exercise("armure", _("Ce qu'arrête une armure"), "regles/armes#les-protections")
def armoured_blow(draw: Draw, rules: Rulebook) -> Question:
    defended = draw.case([False, False, True])
    poff, pdef, dice = _rolls(draw, defended)
    armour = draw.choice(list(rules[ARMOURS].values())[1:])
    attacker, defender = armed(draw, rules), replace(thug(), armour=armour, rules=rules)

    def blow(reading: Rulebook) -> Blow:
        return strike(attacker, defender, poff=poff, pdef=pdef, dice=dice, rules=reading)

    struck, whole = blow(rules), rules.armour_absorbs == "total"
    if defended:
        text = _("L'armure ne compte que si la défense échoue : ici, seul reste l'écart entre Poff et Pdef.")
        return _about(struck, dice, Misreading(max(0, struck.damage - armour.value), text))
    other = _("L'armure n'absorbe que la létalité : le reste des dommages passe toujours.")
    if whole:
        other = _("À votre table, l'armure se retranche en entier, et pas seulement de la létalité.")
    return _about(
        struck,
        dice,
        Misreading(blow(rules.but(armour_absorbs="lethality" if whole else "total")).damage, other),
        Misreading(
            undefended_damage(poff, pdef, struck.terms._replace(armour=0), rules),
            _("L'armure a été oubliée : elle sert justement quand la défense échoue."),
        ),
    )


@exercise("force", _("La force du coup"), "regles/combat-avance#la-force-du-coup")
def strong_blow(draw: Draw, rules: Rulebook) -> Question:
    defended = draw.case([False, False, True])
    poff, pdef, dice = _rolls(draw, defended)
    attacker = replace(armed(draw, rules), physique=draw.choice(["Nul", "Fai", "Bon", "Exc"]), rules=rules)
    blow = strike(attacker, thug(), poff=poff, pdef=pdef, dice=dice, rules=rules)
    if defended:
        text = _("Sa défense a réussi : votre Physique ne compte pas plus que votre arme.")
        return _about(blow, dice, Misreading(max(0, blow.damage + blow.terms.physique), text))
    return _about(
        blow,
        dice,
        Misreading(
            undefended_damage(poff, pdef, blow.terms._replace(physique=0), rules),
            _("Le Physique a été oublié : il s'ajoute quand la défense échoue."),
        ),
        _without_lethality(blow, rules),
    )


def _plays_called_shots(rules: Rulebook) -> bool:
    return rules.called_shots


@exercise("zone", _("Une attaque visée"), "regles/combat-avance#les-attaques-visees", _plays_called_shots)
def called_blow(draw: Draw, rules: Rulebook) -> Question:
    key, zone = draw.choice(list(rules[CALLED_SHOTS].items()))
    poff, pdef, attacker = draw.randint(9, 13), draw.randint(1, 3), armed(draw, rules)
    blow = strike(attacker, thug(), poff=poff, pdef=pdef, called=key, dice=[1, D12], rules=rules)
    situation = _(
        "Avec un Poff de {poff} et une arme de létalité {lethality:+}, vous visez : {zone} ({modifier:+})."
        " Vous faites 1 ; le malandrin, Pdef {pdef}, fait 12.",
        poff=poff,
        lethality=blow.terms.lethality,
        zone=zone.name,
        modifier=zone.modifier,
        pdef=pdef,
    )
    slips = [
        Misreading(
            undefended_damage(poff, pdef, blow.terms, rules),
            _("Le malus de la zone se retire du Poff lui-même : il réduit donc aussi les dommages."),
        ),
        _without_lethality(blow, rules),
    ]
    return Question(situation, HOW_MUCH, blow.damage, blow.steps, slips)


def _rolls(draw: Draw, defended: bool) -> tuple[int, int, tuple[int, int]]:
    """A Poff that hits, a lower Pdef, and their dice."""
    poff = draw.randint(6, 11)
    pdef = draw.randint(2, min(7, poff - 1))
    defence = draw.randint(1, pdef - 1) if defended else draw.randint(pdef + 1, D12)
    return poff, pdef, (draw.randint(1, poff - 1), defence)


def _plain_blow(draw: Draw, rules: Rulebook, defended: bool) -> tuple[Blow, tuple[int, int], Misreading]:
    """With no armour and no Physique to count; its dice; and the commonest mistake of all."""
    poff, pdef, dice = _rolls(draw, defended)
    blow = strike(armed(draw, rules), thug(), poff=poff, pdef=pdef, dice=dice, rules=rules)
    return blow, dice, Misreading(poff - dice[0], MARGIN_FOR_DAMAGE)


def _without_lethality(blow: Blow, rules: Rulebook) -> Misreading:
    damage = undefended_damage(blow.poff, blow.pdef, blow.terms._replace(lethality=0), rules)
    return Misreading(damage, _("La létalité a été oubliée : elle s'ajoute quand la défense échoue."))


def _about(blow: Blow, dice: tuple[int, int], *slips: Misreading) -> Question:
    values = {
        "weapon": blow.weapon.name,
        "lethality": blow.terms.lethality,
        "poff": blow.poff,
        "pdef": blow.pdef,
        "attack": dice[0],
        "defence": dice[1],
    }
    if blow.terms.worn:
        situation = _(
            "Vous attaquez (Poff {poff}, létalité {lethality:+}) et faites {attack}."
            " Le malandrin (Pdef {pdef}, protection {worn}) fait {defence}.",
            worn=blow.terms.worn,
            **values,
        )
    elif blow.terms.physique:
        situation = _(
            "Votre Physique est {rank} ({physique:+}). Vous attaquez (Poff {poff}, létalité {lethality:+}) et faites"
            " {attack}. Le malandrin (Pdef {pdef}) fait {defence}.",
            rank=RANK_NAMES[blow.attacker.physique],
            physique=blow.terms.physique,
            **values,
        )
    else:
        situation = _(
            "Votre arme : {weapon}, létalité {lethality:+}. Vous attaquez avec un Poff de {poff} et faites {attack}."
            " Le malandrin, Pdef {pdef}, fait {defence}.",
            **values,
        )
    return Question(situation, HOW_MUCH, blow.damage, blow.steps, slips)
