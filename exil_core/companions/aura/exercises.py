"""Aura's exercises, by chapter."""

from dataclasses import replace

from exil_core.companions.aura import magic
from exil_core.companions.aura.characters import MENTAL, PHYSICAL, advance, build
from exil_core.companions.aura.checks import GRADES, Grade, check
from exil_core.companions.aura.combat import Exchange, Fighter, exchange
from exil_core.companions.aura.gauges import SEVERITIES, Gauges, hurt, severity
from exil_core.companions.aura.gear import WEAPONS, weapon
from exil_core.companions.aura.rulebook import Rulebook
from exil_core.companions.aura.spending import price
from exil_core.companions.aura.throws import Throw
from exil_core.engine.exercises import Draw, Misreading, Question, Topic, exercise
from exil_core.engine.tables import row_names
from exil_core.engine.trace import Step
from exil_core.text import _, listed

_FOES_THROW = Throw(4, 5, 6)


def _graded(rules: Rulebook) -> bool:
    return not rules.simple_pass


def _ordinary(draw: Draw) -> list[int]:
    return draw.sample(range(2, 10), 3)


@exercise("total", _("Garder le bon dé"), "compagnons/aura-actions#le-test")
def kept_die(draw: Draw, rules: Rulebook) -> Question:
    score, faces, edge = draw.randint(4, 11), _ordinary(draw), draw.case([0, 1, -1])
    situations = {
        0: _("Score {score}, dés {faces}.", score=score, faces=listed(faces)),
        1: _("Score {score}, avec un avantage, dés {faces}.", score=score, faces=listed(faces)),
        -1: _("Score {score}, avec un désavantage, dés {faces}.", score=score, faces=listed(faces)),
    }
    rolled = {other: check(score, 12, advantages=other, dice=faces, rules=rules) for other in situations}
    advice = {
        0: _("Le dé du milieu ne sert que sans avantage ni désavantage."),
        1: _("Le plus haut dé ne se garde qu'avec un avantage."),
        -1: _("Le plus bas dé ne se garde qu'avec un désavantage."),
    }
    wrong = [Misreading(rolled[other].total, advice[other]) for other in situations if other != edge]
    wrong.append(Misreading(score + sum(faces), _("On n'additionne pas les dés : on en garde un seul.")))
    return Question(situations[edge], _("Quel est le total ?"), rolled[edge].total, rolled[edge].steps[:2], wrong)


@exercise("resultat", _("Lire le résultat"), "compagnons/aura-actions#lire-le-resultat", _graded)
def outcome(draw: Draw, rules: Rulebook) -> Question:
    faces, target, margin = _ordinary(draw), draw.choice([12, 14, 16]), draw.case([0, 1, -1, 5])
    score = target + margin - sorted(faces)[1]
    rolled = check(score, target, dice=faces, rules=rules)
    advice = _("Un seul point d'écart donne un résultat de justesse.")
    if margin == 0:
        advice = _("Égaler la difficulté ne suffit pas : il faut la dépasser.")
    elif rolled.grade is Grade.REMARKABLE_SUCCESS:
        advice = _("Une telle marge rend la réussite remarquable.")
    plain = Grade.FAILURE if margin < 0 else Grade.SUCCESS
    return Question(
        _("Score {score} contre {target}, dés {faces}.", score=score, target=target, faces=listed(faces)),
        _("Quel est le résultat ?"),
        rolled.grade.name,
        rolled.steps,
        [Misreading(plain.name, advice)],
        {key.name: name for key, name in GRADES.items()},
    )


@exercise("critique", _("Compter un critique"), "compagnons/aura-actions#les-critiques")
def critical(draw: Draw, rules: Rulebook) -> Question:
    score, first, sequel = draw.randint(4, 11), [10, draw.randint(2, 9), 10], _ordinary(draw)
    rolled = check(score, 14, dice=first + sequel, rules=rules)
    return Question(
        _("Score {score}, dés {first}, puis {sequel}.", score=score, first=listed(first), sequel=listed(sequel)),
        _("Quel est le total ?"),
        rolled.total,
        rolled.steps[:3],
        [
            Misreading(score + 10, _("Un double 10 ajoute le dé ◆ d'une relance.")),
            Misreading(rolled.total + 10, _("Le double ne compte que pour un seul 10.")),
            Misreading(score + 10 + max(sequel), _("Seul un triple 10 lit le dé ▲ de la relance.")),
        ],
    )


@exercise("vie", _("Calculer la Vie"), "compagnons/aura-personnage#creer-un-personnage")
def life(draw: Draw, rules: Rulebook) -> Question:
    body = [draw.randint(2, 6) for __ in PHYSICAL]
    sheet = build(dict(zip(PHYSICAL, body, strict=True)) | dict.fromkeys(MENTAL, 1), rules=rules)
    return Question(
        _("Les quatre scores physiques valent {scores}.", scores=listed(body)),
        _("Combien de cases compte la jauge des blessures moyennes ?"),
        Gauges(sheet.life).boxes[1],
        (sheet.steps[0], Step(_("La jauge moyenne a une case de moins que la Vie."), "aura-personnage")),
        [Misreading(sheet.life, _("C'est la Vie, et la jauge des égratignures : la suivante a une case de moins."))],
    )


@exercise("experience", _("Dépenser ses XP"), "compagnons/aura-personnage#progresser")
def experience(draw: Draw, rules: Rulebook) -> Question:
    score = draw.randint(3, 8)
    bought = advance("characteristic", score, 20, rules=rules)
    return Question(
        _("Vous avez 20 XP et une Force de {score}.", score=score),
        _("Combien coûte le point suivant ?"),
        bought.cost,
        bought.steps,
        [
            Misreading(advance("trait", score, 20, rules=rules).cost, _("Une caractéristique coûte plus qu'un trait.")),
            Misreading(advance("characteristic", score - 1, 20, rules=rules).cost, _("On paie le score visé.")),
        ],
    )


@exercise("case", _("Cocher une blessure"), "compagnons/aura-adversite#les-blessures")
def wound(draw: Draw, rules: Rulebook) -> Question:
    full, damage = draw.case([False, True]), draw.randint(2, 10)
    tier, names = severity(damage, rules) or 0, row_names(rules[SEVERITIES])
    fresh, keys = Gauges(5), list(names)
    before = fresh.plus(tier, fresh.boxes[tier] - (not full))
    harm = hurt(before, damage, rules=rules)
    ticked = next(index for index, count in enumerate(harm.life.ticked) if count > before.ticked[index])
    wrong = Misreading(keys[tier + 1], _("Un coup ne coche qu'une case, et il en restait une dans sa jauge."))
    if full:
        wrong = Misreading(keys[tier], _("Cette jauge est pleine : la case passe dans la suivante."))
    situation = _(
        "Vie de 5 ; cases cochées, des plus légères aux plus graves : {ticked}. Un coup inflige {damage}.",
        ticked=listed(before.ticked),
        damage=damage,
    )
    return Question(situation, _("Quelle case cochez-vous ?"), keys[ticked], harm.steps, [wrong], names)


@exercise("traits", _("Cumuler des traits"), "compagnons/aura-adversite#depenser-son-aura")
def traits(draw: Draw, rules: Rulebook) -> Question:
    count = draw.randint(3, 5)
    cost = price(extra_traits=count - 1, rules=rules)
    prices = [price(extra_traits=n, rules=rules) - price(extra_traits=n - 1, rules=rules) for n in range(1, count)]
    return Question(
        _("Vous ajoutez {count} traits au même jet.", count=count),
        _("Combien de PA cela coûte-t-il ?"),
        cost,
        (Step(_("Le premier est gratuit ; les autres coûtent {prices}.", prices=listed(prices)), "aura-adversite"),),
        [
            Misreading((count - 1) * prices[0], _("Chaque trait de plus coûte davantage que le précédent.")),
            Misreading(price(extra_traits=count, rules=rules), _("Le premier trait est gratuit.")),
        ],
    )


@exercise("degats", _("Lire les dégâts"), "compagnons/aura-combat#la-melee")
def blow(draw: Draw, rules: Rulebook) -> Question:
    key, faces = draw.choice(["light", "two_handed"]), _ordinary(draw)
    margin, armour = draw.randint(2, 6), draw.randint(1, 3)
    own = Fighter(10, weapon(key, rules=rules))
    total = own.score + sorted(faces)[1] - margin
    foe = Fighter(total - _FOES_THROW.mid, own.weapon, armour, name=_("L'adversaire"))

    def fought(attacker: Fighter, defender: Fighter) -> Exchange:
        return exchange(attacker, defender, dice=[*faces, *_FOES_THROW], rules=rules)

    def dealt(attacker: Fighter, defender: Fighter) -> int:
        return fought(attacker, defender).dealt[0]

    situation = _(
        "Score 10, dés {faces}. Votre arme : {weapon}. L'adversaire totalise {total} et son armure vaut {armour}.",
        faces=listed(faces),
        weapon=rules[WEAPONS][key].name,
        total=total,
        armour=armour,
    )
    return Question(
        situation,
        _("Combien de dégâts subit-il ?"),
        dealt(own, foe),
        fought(own, foe).steps,
        [
            Misreading(max(0, dealt(own, foe) - margin), _("La marge s'ajoute aux dégâts de l'arme.")),
            Misreading(dealt(own, replace(foe, armour=0)), _("L'armure se retranche des dégâts.")),
            Misreading(
                dealt(replace(own, weapon=weapon("one_handed", rules=rules)), foe),
                _("L'arme a son propre dé, qui n'est pas toujours le dé gardé."),
            ),
        ],
    )


@exercise("sort", _("Chiffrer un sort"), "compagnons/aura-magie#construire-un-sort")
def spell(draw: Draw, rules: Rulebook) -> Question:
    made = magic.Spell("change", reach=draw.randint(1, 3), duration=draw.randint(2, 4), haste=draw.randint(1, 3))
    planned = magic.plan(made, rules=rules)

    def difficulty(other: magic.Spell) -> int:
        return magic.plan(other, rules=rules).difficulty

    situation = _(
        "Un sort de protection : portée de {reach}, durée de {duration}. Lignes de préparation gagnées : {haste}.",
        reach=magic.row(made.reach, rules).reach,
        duration=magic.row(made.duration, rules).duration,
        haste=made.haste,
    )
    return Question(
        situation,
        _("Quelle est sa difficulté ?"),
        planned.difficulty,
        planned.steps,
        [
            Misreading(difficulty(replace(made, haste=0)), _("Chaque ligne gagnée ajoute un point de difficulté.")),
            Misreading(
                difficulty(replace(made, haste=-made.haste)), _("Se hâter rend le sort plus dur, pas plus aisé.")
            ),
        ],
    )


TOPICS = {
    "actions": Topic(_("Agir"), [kept_die, outcome, critical]),
    "personnage": Topic(_("Le personnage"), [life, experience]),
    "adversite": Topic(_("L'adversité"), [wound, traits]),
    "combat": Topic(_("Le combat"), [blow]),
    "magie": Topic(_("La magie"), [spell]),
}
