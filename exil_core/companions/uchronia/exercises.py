"""Uchronia's exercises, by chapter."""

from dataclasses import replace

from exil_core.companions.uchronia.actions import attempt
from exil_core.companions.uchronia.arms import FIREARMS
from exil_core.companions.uchronia.chases import FIGURES, Runner, run_turn, start_chase
from exil_core.companions.uchronia.examples import faces
from exil_core.companions.uchronia.melee import WEAPONS, Fighter, fighter_hand
from exil_core.companions.uchronia.pools import D6, Pool, hand
from exil_core.companions.uchronia.rulebook import Rulebook
from exil_core.companions.uchronia.shots import Shot, shoot, shot_hand
from exil_core.companions.uchronia.wounds import MARKS, Body, resistance_hand, survival_hand
from exil_core.engine.dice import Given, Seeded
from exil_core.engine.exercises import Draw, Misreading, Question, Topic, exercise
from exil_core.text import _, listed

HOW_MANY = _("Combien de dés lancez-vous ?")


@exercise("total", _("Le dé de bonus"), "compagnons/uchronia-des#le-de-de-bonus")
def bonus_total(draw: Draw, rules: Rulebook) -> Question:
    thrown, spare = [D6, draw.randint(1, 5), D6, draw.randint(1, 5)], [draw.randint(1, 5), draw.randint(1, 5)]
    hero = draw.case([True, True, False])
    rolled, other = (attempt(Pool(4, one), "exploit", dice=thrown + spare, rules=rules) for one in (hero, not hero))
    values = {"faces": listed(thrown), "spare": listed(spare)}
    if hero:
        situation = _("Un héros obtient {faces}. S'il lance d'autres dés, ils donneront {spare}.", **values)
        mistake = _("Un héros qui obtient un 6 ajoute un dé.")
    else:
        situation = _("Un figurant obtient {faces}. S'il lance d'autres dés, ils donneront {spare}.", **values)
        mistake = _("Le dé de bonus est réservé aux héros.")
    twice = Misreading(sum(thrown + spare), _("Deux 6 ne donnent jamais deux dés de bonus."))
    return Question(
        situation, _("Quel est son total ?"), rolled.total, rolled.steps, [Misreading(other.total, mistake), twice]
    )


@exercise("des", _("Compter ses dés"), "compagnons/uchronia-des#compter-ses-des")
def pool_size(draw: Draw, rules: Rulebook) -> Question:
    assets, handicaps = draw.randint(1, 4), draw.randint(1, 2)
    right = hand(assets, -handicaps, rules=rules)
    return Question(
        _("Atouts utiles : {assets}. Handicaps : {handicaps}.", assets=assets, handicaps=handicaps),
        HOW_MANY,
        right.pool.dice,
        (right.step,),
        [
            Misreading(hand(assets, rules=rules).pool.dice, _("Un handicap ôte un dé, et non un point du total.")),
            Misreading(max(0, assets - handicaps), _("Les Atouts s'ajoutent aux dés de base.")),
        ],
    )


@exercise("longueurs", _("Compter les longueurs"), "compagnons/uchronia-poursuites#la-course")
def lengths(draw: Draw, rules: Rulebook) -> Question:
    away, count = rules.figure(FIGURES, "away"), hand(rules=rules).pool.dice
    gap, lead = draw.case([(1, 3), (1, -4), (1, 5), (1, 8), (away - 1, -6), (away - 1, -10)])
    low = draw.randint(count + 1, max(count + 1, D6 * count - abs(lead)))
    high = min(low + abs(lead), D6 * count)
    one, other = (high, low) if lead > 0 else (low, high)
    dice = Given(faces((count, one), (count, other)), then=Seeded(0))
    after = run_turn(start_chase(Runner(), [Runner()], gap, rules), dice=dice, rules=rules)
    answer = away if after.ending == "escaped" else after.gaps[0] or 0
    if answer == gap:
        wrong = Misreading(gap + (1 if lead > 0 else -1), _("Un écart mineur ne déplace personne."))
    else:
        wrong = Misreading(gap, _("Dès qu'il est significatif, l'écart fait gagner du terrain."))
    situation = _(
        "Longueurs d'avance : {gap}. Le fugitif obtient {one}, son poursuivant {other}.", gap=gap, one=one, other=other
    )
    return Question(
        situation, _("Combien de longueurs les séparent ensuite ?"), answer, after.steps, [wrong], highest=away
    )


@exercise("melee", _("Les dés d'un combattant"), "compagnons/uchronia-melee#echanger-des-coups")
def fighting_dice(draw: Draw, rules: Rulebook) -> Question:
    key = draw.choice([key for key, weapon in rules[WEAPONS].items() if not weapon.duelling] or list(rules[WEAPONS]))
    fighter = Fighter(key, assets=draw.randint(1, 3), fencer=True, earlier_foes=draw.randint(1, 2))

    def dice(one: Fighter) -> int:
        return fighter_hand(one, Fighter(), rules=rules).pool.dice

    return Question(
        _(
            "Votre arme : {weapon}. Atouts de combat : {assets}, plus Excellent Escrimeur."
            " Vous affrontez l'assaillant n° {place} du tour, qui est désarmé.",
            weapon=rules[WEAPONS][key].name,
            assets=fighter.assets,
            place=fighter.earlier_foes + 1,
        ),
        HOW_MANY,
        dice(fighter),
        (fighter_hand(fighter, Fighter(), _("Lancer"), rules).step,),
        [
            Misreading(dice(fighter) + 1, _("Excellent Escrimeur ne vaut qu'avec une arme de duel.")),
            Misreading(dice(replace(fighter, earlier_foes=0)), _("Chaque assaillant déjà affronté coûte un dé.")),
            Misreading(
                dice(replace(fighter, earlier_foes=fighter.earlier_foes + 1)), _("Le premier assaillant ne coûte rien.")
            ),
        ],
    )


@exercise("tir", _("Lire un tir"), "compagnons/uchronia-tir#tirer")
def shot_result(draw: Draw, rules: Rulebook) -> Question:
    weapon, other = draw.case([("carabine", "chevrotine"), ("chevrotine", "carabine")])
    shot = Shot(weapon, "faible", assets=1)
    count = shot_hand(shot, rules).pool.dice
    total = draw.randint(2 * count, 5 * count - 1)
    right, wrong = (
        shoot(replace(shot, weapon=key), dice=Given(faces((count, total)), Seeded(0)), rules=rules)
        for key in (weapon, other)
    )
    answer, misread = (fired.harm.mark if fired.harm else "none" for fired in (right, wrong))
    options = {"none": _("Indemne"), "wound": MARKS["wound"], "grave": MARKS["grave"], "fatal": MARKS["fatal"]}
    return Question(
        _("Arme : {weapon}. Le tir donne un total de {total}.", weapon=rules[FIREARMS][weapon].name, total=total),
        _("Dans quel état est l'homme visé ?"),
        answer,
        right.steps,
        [Misreading(misread, _("La chevrotine, et elle seule, baisse les dommages d'un cran."))],
        options,
    )


@exercise("survie", _("Résister ou survivre"), "compagnons/uchronia-blessures#survivre")
def survival_dice(draw: Draw, rules: Rulebook) -> Question:
    body, aided = Body(draw.randint(1, 3), wounds=draw.randint(0, 2), graves=1), draw.case([True, False])
    right = survival_hand(body, aided, rules)
    values = {"assets": body.assets, "wounds": body.wounds}
    if aided:
        situation = _(
            "Atouts de résistance : {assets}. Lettres B : {wounds}. Vous recevez un G, et l'on vous soigne à temps.",
            **values,
        )
    else:
        situation = _(
            "Atouts de résistance : {assets}. Lettres B : {wounds}. Vous recevez un G, et nul ne vous soigne.", **values
        )
    return Question(
        situation,
        _("Combien de dés lancez-vous au test de survie ?"),
        right.pool.dice,
        (right.step,),
        [
            Misreading(resistance_hand(body, rules).pool.dice, _("La survie ignore les Atouts et les pénalités.")),
            Misreading(
                survival_hand(body, not aided, rules).pool.dice, _("Des premiers soins, et eux seuls, ajoutent un dé.")
            ),
        ],
    )


TOPICS: dict[str, Topic[Rulebook]] = {
    "des": Topic(_("Les dés"), [pool_size, bonus_total]),
    "poursuites": Topic(_("Les poursuites"), [lengths]),
    "melee": Topic(_("Le corps à corps"), [fighting_dice]),
    "tir": Topic(_("Les fusillades"), [shot_result]),
    "blessures": Topic(_("Les blessures"), [survival_dice]),
}
