"""One round: its order, its blows and shots, and the gear."""

from exil_core.companions.aura import battles, combat, gear
from exil_core.companions.aura.checks import Grade
from exil_core.companions.aura.combat import Fighter
from exil_core.companions.aura.contests import contender, win_odds
from exil_core.companions.aura.rulebook import STANDARD
from exil_core.text import Text, _, joined, number, plural, signed
from exil_widgets.companions.aura import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, grid, note, stats, trace, verdict

TWO_THROWS = (4, 7, 9, 2, 4, 8)
MOST_LAYERS = 3


@calculator("aura-initiative", _("Initiative"))
def initiative(form: Form) -> None:
    scores = fields.numbers(form, "scores", _("ADR + trait de chacun"), "8, 5, 6")
    order = form.play("de", lambda dice: battles.initiative(scores, dice=dice), [*TWO_THROWS, 1, 9, 9])
    fields.show_order(form, order, STANDARD)


@calculator("aura-round", _("Agir plusieurs fois"))
def round_plan(form: Form) -> None:
    dexterity = form.slider("adr", _("Adresse"), 1, 10, 5)
    moving = battles.move_actions(form.slider("metres", _("Mètres parcourus"), 0, dexterity, 0, clamp=True), dexterity)
    count = moving + form.slider("actions", _("Autres actions"), 1, dexterity - moving, 3, clamp=True)
    planned = battles.actions(count, dexterity, surprising=form.flag("panache", _("Le MJ lève le malus")))
    rows = [(rank, signed(action.penalty), action.cost) for rank, action in enumerate(planned, 1)]
    form.show(
        verdict(_("Cela coûte {cost} PA.", cost=sum(action.cost for action in planned))),
        grid([_("Action"), _("Malus"), _("PA")], rows),
    )


@calculator("aura-melee", _("Échange de coups"))
def melee(form: Form) -> None:
    rules = form.house_rules(STANDARD, "mutual_ties", "narrow_riposte", "defence_wears", "fixed_mooks")
    hero, foe = _fighter(form, "", _("Le héros"), 11), _fighter(form, "-adverse", _("L'adversaire"), 10)
    if hero is None or foe is None:
        return
    result = form.play("de", lambda dice: combat.exchange(hero, foe, dice=dice, rules=rules), TWO_THROWS)
    if result:
        dealt, taken = result.dealt
        text = _("Le héros inflige {dealt} et subit {taken}.", dealt=dealt, taken=taken)
        form.show(verdict(text, fields.tone(dealt - taken)), trace(result.steps, rules))
        if foe.mook and dealt:
            left = combat.mook_life(foe, dealt)
            text = plural("Il reste {count} point de vie au sbire.", "Il reste {count} points de vie au sbire.", left)
            form.show(note(text if left else _("Le sbire tombe.")))
        if result.effect:
            form.show(note(_("Si le vainqueur manœuvre au lieu de blesser, l'effet vaut {n}.", n=result.effect)))
        if result.remarkable:
            form.show(note(_("La victoire est remarquable : son effet est renforcé.")))
    wins = combat.blow_odds(hero, foe, rules=rules), combat.blow_odds(foe, hero, rules=rules)
    form.show(
        stats(
            fields.chance(_("Le héros l'emporte"), wins[0]), fields.chance(_("L'adversaire l'emporte"), wins[1], "bad")
        )
    )
    for own, other in ((hero, foe), (foe, hero)):
        if other.mook:
            felled = combat.damage_odds(own, other, max(1, other.score), rules=rules)
            form.show(stats(fields.chance(_("{name} tombe d'un coup", name=other.name), felled, "accent")))
        else:
            odds = combat.wound_odds(own, other, rules=rules)
            form.show(fields.wounds(_("{name} subit", name=other.name), odds, "good" if own is hero else "bad"))


@calculator("aura-lutte", _("Lutte"))
def grapple(form: Form) -> None:
    own, foe = (
        contender(fields.score(form, 10)),
        contender(fields.score(form, 9, "adverse", _("Score de l'adversaire"))),
    )
    holding = form.flag("prise", _("La prise est déjà en place"), True)
    result = form.play("de", lambda dice: combat.grapple(own, foe, holding=holding, dice=dice), TWO_THROWS)
    if result:
        form.show(verdict(result.steps[-1].text), trace(result.contest.steps, STANDARD))
    form.show(stats(fields.chance(_("Le lutteur l'emporte"), win_odds(own, foe))))


@calculator("aura-tir", _("Tir"))
def shot(form: Form) -> None:
    rules = form.house_rules(STANDARD, "simple_pass")
    score, weapon = fields.score(form, 9), fields.arm(form)
    distance, armour = fields.row(form, "portee", _("Cible"), gear.RANGES, "medium"), _armour(form, "")
    advantages, head = _advantages(form, ""), form.flag("tete", _("Vise la tête (un désavantage de plus)"))
    if weapon is None:
        return
    shooter = Fighter(score, weapon, advantages=advantages, head=head, name=_("Le tireur"))
    result = form.play(
        "de", lambda dice: combat.shoot(shooter, distance, armour, dice=dice, rules=rules), fields.PLAIN_THROW
    )
    if result:
        text = _("Statu quo : le tir reste sans effet.") if result.grade is Grade.STATUS_QUO else _("Manqué.")
        if result.hit:
            text = _("Touché : dégâts de {n}.", n=result.damage)
        form.show(verdict(text, fields.tone(result.grade)), trace(result.steps, rules))
    form.show(
        stats(fields.chance(_("Chances de toucher"), combat.shot_odds(shooter, distance, rules=rules))),
        fields.wounds(_("La cible subit"), combat.shot_wound_odds(shooter, distance, armour, rules=rules), "good"),
    )


@calculator("aura-balayage", _("Un coup, plusieurs adversaires"))
def sweep(form: Form) -> None:
    rules = form.house_rules(STANDARD, "capped_sweep")
    score, weapon = fields.score(form, 10), fields.arm(form, default="unarmed")
    totals = fields.numbers(form, "totaux", _("Totaux des adversaires"), "11, 14, 16")
    target = fields.difficulty(form) if form.flag("hybride", _("Il faut aussi battre une difficulté"), True) else None
    dexterity = form.slider("adr", _("Adresse"), 1, 10, 5) if rules.capped_sweep else None
    if weapon is None:
        return
    attacker = Fighter(score, weapon)
    result = form.play(
        "de",
        lambda dice: combat.sweep(attacker, totals, difficulty=target, dexterity=dexterity, dice=dice, rules=rules),
        fields.PLAIN_THROW,
    )
    if result:
        text = _("Adversaires atteints : {count}. Dégâts à répartir : {n}.", count=len(result.struck), n=result.damage)
        form.show(verdict(text), trace(result.steps, rules))
    odds = combat.sweep_odds(attacker, totals, difficulty=target, rules=rules)
    form.show(stats(*(fields.chance(_("Dépasser {total}", total=total), p) for total, p in odds.items())))


@calculator("aura-armure", _("Armure et fatigue"))
def equipment(form: Form) -> None:
    rules = form.house_rules(STANDARD, "fatigue")
    layers = [
        fields.row(form, f"couche{rank}", _("Couche {rank}", rank=rank), gear.ARMOURS, "mail" if rank == 1 else None)
        for rank in range(1, MOST_LAYERS + 1)
    ]
    form.show(
        stats(
            Stat(_("Protection"), number(gear.protection(layers))),
            Stat(_("Malus hors combat"), signed(-gear.burden(layers))),
        )
    )
    if rules.fatigue == "off":
        return
    key, supplied = fields.row(form, "arme", _("Arme"), gear.WEAPONS, "one_handed"), None
    if rules.fatigue == "flat" or rules[gear.WEAPONS][key].fatigue is None:
        supplied = next(iter(fields.numbers(form, "fatigue", _("Fatigue fixée par le MJ"), "")), None)
        if supplied is None:
            form.show(note(_("La source laisse ce chiffre au MJ : indiquez le vôtre.")))
            return
    form.show(verdict(_("Un long combat coûte {n} PA.", n=gear.fatigue(key, layers, supplied=supplied, rules=rules))))


@calculator("aura-maladresse", _("Tirer une maladresse"))
def fumble(form: Form) -> None:
    form.show(note(_("Ce tirage est le nôtre : le dé et l'ordre de l'original sont perdus.")))
    if drawn := form.play("de", lambda dice: gear.draw_fumbles(dice=dice)):
        form.show(verdict(joined(drawn, " · "), "bad"))


def _fighter(form: Form, suffix: str, name: Text, default: int) -> Fighter | None:
    with form.group(name, half=True):
        score, weapon = fields.score(form, default, f"score{suffix}"), fields.arm(form, suffix)
        armour, advantages = _armour(form, suffix), _advantages(form, suffix)
        faced = form.whole(f"subies{suffix}", _("Attaques déjà subies"), 0, 10, 0)
        head = form.flag(f"tete{suffix}", _("Vise la tête (un désavantage de plus)"))
        mook = form.flag(f"sbire{suffix}", _("C'est un sbire")) if suffix else False
    return None if weapon is None else Fighter(score, weapon, armour, advantages, head, faced, mook, name)


def _armour(form: Form, suffix: str) -> int:
    return form.whole(f"armure{suffix}", _("Protection de l'armure"), 0, 15, 2)


def _advantages(form: Form, suffix: str) -> int:
    return form.whole(f"avantages{suffix}", _("Avantages nets"), -3, 3, 0)
