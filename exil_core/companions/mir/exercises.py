"""Exercises for each chapter, with the misreadings that this game invites."""

from dataclasses import replace

from exil_core.companions.mir.combat import Attack, engage, strike
from exil_core.companions.mir.equipment import ARMOURS, MELEE_WEAPONS
from exil_core.companions.mir.fighters import Fighter
from exil_core.companions.mir.folder import COMBAT_PAGE, GEAR_PAGE, WOUNDS_PAGE
from exil_core.companions.mir.healing import healing_plan
from exil_core.companions.mir.pools import SIDES, check, showing
from exil_core.companions.mir.rulebook import Rulebook
from exil_core.companions.mir.wounds import GRAVE, Wound, severity, suffer
from exil_core.engine.exercises import Draw, Misreading, Question, Topic, exercise
from exil_core.engine.trace import Step
from exil_core.text import _, listed, plural

COMBAT, GEAR, WOUNDS = (f"compagnons/{page}" for page in (COMBAT_PAGE, GEAR_PAGE, WOUNDS_PAGE))


@exercise("succes", _("Compter les succès"), f"{COMBAT}#compter-les-succes")
def successes(draw: Draw, rules: Rulebook) -> Question:
    faces = [SIDES, 6, 6, *(draw.randint(1, SIDES) for __ in range(draw.randint(2, 4)))]
    draw.shuffle(faces)
    result = check(len(faces), 3, dice=faces, rules=rules)
    single, sixes = (
        check(len(faces), 3, dice=faces, rules=rules.but(figures=changed)).successes
        for changed in ({"die.twelve.value": 1}, {"die.success.value": 6})
    )
    return Question(
        _("Difficulté 3. Vos dés montrent {faces}.", faces=listed(faces)),
        _("Combien de succès avez-vous ?"),
        result.successes,
        result.steps,
        [Misreading(single, _("Un 12 compte double.")), Misreading(sixes, _("Un 6 ne donne rien."))],
    )


@exercise("degats", _("Les dégâts d'un coup"), f"{COMBAT}#attaquer")
def damage(draw: Draw, rules: Rulebook) -> Question:
    weapon, armour = draw.choice(["sword", "mace", "great_weapon"]), draw.choice(["light", "medium"])
    scored, parried = draw.randint(4, 6), draw.randint(1, 3)
    attack = Attack(Fighter(6, 3, weapon), (Fighter(4, 5, "axe", armour),))
    set_up = engage(attack, rules)
    faces = showing(set_up.attack_pool, scored) + showing(set_up.defence_pool, parried)
    result = strike(attack, dice=faces, rules=rules)
    dealt, worn = sum(hit.damage for hit in result.dealt if hit), rules[ARMOURS][armour]
    return Question(
        _(
            "{weapon} (dégâts {damage}) contre une Valeur d'Armure de {armour} : {scored} succès à {parried}, sans 12.",
            weapon=rules[MELEE_WEAPONS][weapon].name,
            damage=rules[MELEE_WEAPONS][weapon].damage,
            armour=worn.value,
            scored=scored,
            parried=parried,
        ),
        _("Combien de dégâts la cible subit-elle ?"),
        dealt,
        result.steps[len(set_up.steps) + 1 :],
        [
            Misreading(dealt - parried, _("Tous les succès du vainqueur comptent, pas seulement son avance.")),
            Misreading(dealt + worn.value, _("Il reste à retirer la Valeur d'Armure.")),
        ],
    )


@exercise("defense", _("Les dés de Défense"), f"{GEAR}#les-traits")
def defence(draw: Draw, rules: Rulebook) -> Question:
    target = Fighter(4, draw.randint(5, 8), "axe", draw.choice(["none", "heavy"]))
    attack = Attack(Fighter(5, 3, "spear"), (target,))
    result = engage(attack, rules)
    no_reach = engage(attack, rules.but(figures={"combat_figures.reach.value": 0}))
    no_bulk = engage(replace(attack, targets=(replace(target, armour="light"),)), rules)
    return Question(
        _(
            "Vous tenez une hache, et l'on vous attaque à la lance. Défense de base : {defence}. {armour}.",
            defence=target.defence,
            armour=rules[ARMOURS][target.armour].name,
        ),
        _("Combien de dés de Défense lancez-vous ?"),
        result.defence_pool,
        (*result.steps[1:], Step(_("Vous lancez donc {pool}D.", pool=result.defence_pool), GEAR_PAGE)),
        [
            Misreading(no_reach.defence_pool, _("L'arme la plus longue ôte un dé de Défense à l'autre.")),
            Misreading(no_bulk.defence_pool, _("L'armure, ou son absence, modifie la Défense.")),
        ],
    )


@exercise("blessure", _("Prendre une Blessure"), f"{WOUNDS}#sante-ou-blessure")
def wound(draw: Draw, rules: Rulebook) -> Question:
    dealt = draw.randint(7, 12)
    health = dealt - draw.randint(0, 2)
    result = suffer(health, dealt, as_wound=True, rules=rules)
    grade = result.wounds[0].aggravations
    split = suffer(health, dealt - health + 1, as_wound=True, rules=rules).wounds[0].aggravations
    return Question(
        _("Santé {health}. Un coup vous fait {dealt} dégâts : vous prenez une Blessure.", health=health, dealt=dealt),
        _("Combien a-t-elle d'aggravations ?"),
        grade,
        result.steps,
        [
            Misreading(grade + 1, _("Une Blessure absorbe déjà des dégâts sans aucune aggravation.")),
            Misreading(split, _("On ne partage pas un coup entre la Santé et une Blessure.")),
        ],
        highest=GRAVE,
    )


@exercise("repos", _("Compter les nuits"), f"{WOUNDS}#guerir")
def nights(draw: Draw, rules: Rulebook) -> Question:
    wounds = [Wound(draw.randint(1, 3), bandaged=True) for __ in range(2)]

    def needed(healed: list[Wound], reading: Rulebook) -> int:
        return len(healing_plan(healed, None, reading).closed) - 1

    def alone(one: Wound) -> Step:
        name, count = severity(one.aggravations, rules).name, needed([one], rules)
        return Step(
            plural("{wound} : {count} nuit.", "{wound} : {count} nuits.", count, wound=name), WOUNDS_PAGE, "M16"
        )

    in_turn = _("Elles guérissent l'une après l'autre : {total} nuits en tout.", total=needed(wounds, rules))
    return Question(
        _(
            "Vos deux Blessures sont bandées ; aggravations : {grades}. Vous ne réussissez aucun test de Résilience.",
            grades=listed(one.aggravations for one in wounds),
        ),
        _("Combien de nuits de repos pour tout guérir ?"),
        needed(wounds, rules),
        (*map(alone, wounds), Step(in_turn, WOUNDS_PAGE)),
        [
            Misreading(max(needed([one], rules) for one in wounds), _("Une nuit ne soigne qu'une Blessure.")),
            Misreading(
                needed(wounds, rules.but(last_night=not rules.last_night)),
                _("Voyez ce que devient une Blessure qui n'a plus d'aggravation."),
            ),
        ],
    )


TOPICS: dict[str, Topic[Rulebook]] = {
    "combat": Topic(_("Le combat"), [successes, damage]),
    "equipement": Topic(_("Armes et distances"), [defence]),
    "blessures": Topic(_("Les Blessures"), [wound, nights]),
}
