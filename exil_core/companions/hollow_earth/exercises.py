"""Exercises for each chapter, with the misreadings that this game invites."""

from dataclasses import replace

from exil_core.companions.hollow_earth.actions import PACES, check, task_pool
from exil_core.companions.hollow_earth.combat import Attack, Guard, attack_pool, defence_pool, strike
from exil_core.companions.hollow_earth.fighters import Fighter
from exil_core.companions.hollow_earth.folder import ACTIONS_PAGE, COMBAT_PAGE, WORLD_PAGE
from exil_core.companions.hollow_earth.hazards import HAZARD_FIGURES, fall, hardship
from exil_core.companions.hollow_earth.manoeuvres import ATTACKS, COVER
from exil_core.companions.hollow_earth.pools import showing
from exil_core.companions.hollow_earth.rewards import experience_cost
from exil_core.companions.hollow_earth.rulebook import Rulebook
from exil_core.engine.exercises import Draw, Misreading, Question, Topic, exercise
from exil_core.text import _, listed

ACTIONS, COMBAT, WORLD = (f"compagnons/{page}" for page in (ACTIONS_PAGE, COMBAT_PAGE, WORLD_PAGE))


@exercise("marge", _("Lire un jet"), f"{ACTIONS}#lancer-ou-prendre-la-moyenne")
def margin(draw: Draw, rules: Rulebook) -> Question:
    faces, difficulty = [draw.randint(1, 6) for __ in range(draw.randint(5, 9))], draw.randint(1, 4)
    result = check(len(faces), difficulty, dice=faces, rules=rules)
    odd = check(len(faces), difficulty, dice=[face + 1 for face in faces], rules=rules)
    return Question(
        _("Difficulté {difficulty}. Vos dés montrent {faces}.", difficulty=difficulty, faces=listed(faces)),
        _("Quelle est la marge ?"),
        result.margin,
        result.steps,
        [
            Misreading(odd.margin, _("Ce sont les faces paires qui comptent.")),
            Misreading(sum(face > 3 for face in faces) - difficulty, _("La hauteur d'une face ne compte pas.")),
            Misreading(result.successes, _("Il reste à retirer la difficulté.")),
        ],
    )


@exercise("groupement", _("Composer un groupement"), f"{ACTIONS}#ce-qui-ajoute-ou-retire-des-des")
def pool(draw: Draw, rules: Rulebook) -> Question:
    rating, pace = draw.randint(7, 12), draw.choice(["slow_5", "slow_2", "fast_2"])
    result, row = task_pool(rating, pace=pace, failures=1, rules=rules), rules[PACES][pace]
    reversed_pace = task_pool(rating, modifier=-row.modifier, failures=1, rules=rules)
    return Question(
        _("Niveau {rating}. Vous avez échoué une fois et recommencez. Rythme : {pace}.", rating=rating, pace=row.name),
        _("Combien de dés lancez-vous ?"),
        result.size,
        result.steps,
        [
            Misreading(reversed_pace.size, _("La lenteur ajoute des dés, la hâte en retire.")),
            Misreading(task_pool(rating, pace=pace, rules=rules).size, _("Un nouvel essai coûte des dés.")),
        ],
    )


@exercise("experience", _("Payer un niveau"), f"{ACTIONS}#style-et-experience")
def price(draw: Draw, rules: Rulebook) -> Question:
    level = draw.randint(1, 4)
    result = experience_cost("attribute", level, rules=rules)
    return Question(
        _("Votre Force vaut {level}.", level=level),
        _("Combien de points d'expérience coûte le niveau suivant ?"),
        result.points,
        result.steps,
        [
            Misreading(experience_cost("attribute", level - 1, rules=rules).points, _("On paie le niveau atteint.")),
            Misreading(experience_cost("skill", level, rules=rules).points, _("C'est le prix d'une Compétence.")),
        ],
    )


@exercise("dommages", _("Compter les dommages"), f"{COMBAT}#attaquer-et-se-defendre")
def damage(draw: Draw, rules: Rulebook) -> Question:
    saves = draw.randint(1, 3)
    hits = saves + draw.case([0, 1, 2, 3])
    blow = strike(Attack(8), Fighter(), dice=showing(hits, 8) + showing(saves, 4), rules=rules)
    return Question(
        _("L'attaque obtient {hits} succès, la Défense {saves}.", hits=hits, saves=saves),
        _("Combien de dommages ?"),
        blow.damage,
        blow.steps,
        [
            Misreading(hits, _("Chaque succès de la Défense en annule un de l'attaque.")),
            Misreading(blow.damage + 1, _("Égaler la Défense ne blesse pas : seul l'écart compte.")),
        ],
    )


@exercise("defense", _("Se défendre après une charge"), f"{COMBAT}#les-manoeuvres")
def defence(draw: Draw, rules: Rulebook) -> Question:
    target, attack = Fighter(body=draw.randint(2, 5), dexterity=draw.randint(1, 5)), Attack(6, "ranged")
    guard = Guard("charge", cover=draw.choice(["partial", "half"]))
    result, cover = defence_pool(attack, target, guard, rules), rules[COVER][guard.cover]
    kept = defence_pool(attack, target, replace(guard, manoeuvre="normal"), rules)
    reversed_cover = defence_pool(attack, target, replace(guard, cover="none", modifier=-cover.modifier), rules)
    return Question(
        _(
            "Corps {body}, Dextérité {dexterity}, couvert « {cover} ». Après votre charge, on vous tire dessus.",
            body=target.body,
            dexterity=target.dexterity,
            cover=cover.name,
        ),
        _("Combien de dés de Défense lancez-vous ?"),
        result.size,
        result.steps,
        [
            Misreading(kept.size, _("Charger fait perdre la Défense active, donc la Dextérité.")),
            Misreading(reversed_cover.size, _("Le couvert ajoute des dés à la Défense.")),
        ],
    )


@exercise("tir", _("Tirer de loin"), f"{COMBAT}#distance-lumiere-et-couvert")
def shot(draw: Draw, rules: Rulebook) -> Question:
    reach, move = draw.choice([10, 15, 30]), draw.choice(["burst", "full_auto"])
    metres = reach * draw.case([2, 4])
    attack = Attack(draw.randint(8, 12), "ranged", move, metres=metres, weapon_range=reach)

    def dice(changed: Attack) -> int:
        return attack_pool(changed, Fighter(), rules=rules).size

    return Question(
        _(
            "{name}, attaque de {rating}. L'arme porte à {reach} m et la cible est à {metres} m.",
            name=rules[ATTACKS][move].name,
            rating=attack.rating,
            reach=reach,
            metres=metres,
        ),
        _("Combien de dés lancez-vous ?"),
        dice(attack),
        attack_pool(attack, Fighter(), rules=rules).steps,
        [
            Misreading(dice(replace(attack, metres=metres + 1)), _("La limite fait partie de sa tranche.")),
            Misreading(dice(replace(attack, metres=None)), _("La distance a été oubliée.")),
            Misreading(dice(replace(attack, manoeuvre="normal")), _("Le tir automatique ajoute des dés.")),
        ],
    )


@exercise("chute", _("Tomber"), f"{WORLD}#les-dangers")
def falling(draw: Draw, rules: Rulebook) -> Question:
    band, terminal = rules.figure(HAZARD_FIGURES, "fall_step"), rules.figure(HAZARD_FIGURES, "terminal")
    capped = draw.case([False, False, True])
    metres = draw.randint(terminal + band, 2 * terminal + band) if capped else draw.randint(1, terminal)
    harm = fall(metres, rules)
    advice = _("Les dommages d'une chute ont un plafond.") if capped else _("Une tranche entamée compte en entier.")
    return Question(
        _("Vous tombez de {metres} m.", metres=metres),
        _("Combien de dommages ?"),
        harm.lethal + harm.non_lethal,
        harm.steps,
        [Misreading(metres // band, advice)],
    )


@exercise("privations", _("La faim et la soif"), f"{WORLD}#les-dangers")
def privation(draw: Draw, rules: Rulebook) -> Question:
    thirst, hunger = draw.randint(1, 3), draw.randint(8, 20)
    harm = hardship(2, thirsty_days=thirst, hungry_days=hunger, rules=rules)
    daily = hardship(2, thirsty_days=thirst + hunger, rules=rules)
    return Question(
        _("Jours sans manger : {hunger}. Jours sans boire : {thirst}.", hunger=hunger, thirst=thirst),
        _("Combien de dommages létaux ?"),
        harm.lethal,
        harm.steps,
        [
            Misreading(daily.lethal, _("La faim se compte en semaines.")),
            Misreading(harm.lethal + 1, _("Une semaine entamée ne compte pas.")),
        ],
    )


TOPICS: dict[str, Topic[Rulebook]] = {
    "actions": Topic(_("Les actions"), (margin, pool, price)),
    "combat": Topic(_("Le combat"), (damage, defence, shot)),
    "monde": Topic(_("Le monde"), (falling, privation)),
}
