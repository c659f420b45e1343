"""Wounds, perils, healing, and spending Aura."""

from exil_core.companions.aura import gauges, perils, spending
from exil_core.companions.aura.rulebook import STANDARD
from exil_core.text import Text, _, number, percent, plural
from exil_widgets.companions.aura import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import Series, bars, chance_bar, lines
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, note, stats, trace, verdict

LONGEST_REST = 100
BREATH_SHOWN = 30


@calculator("aura-blessure", _("Encaisser un coup"))
def wound(form: Form) -> None:
    life = fields.gauges(form, "vie", _("Vie"), (2, 4, 0))
    with form.group(_("Le coup"), half=True):
        harm = gauges.hurt(life, form.slider("degats", _("Dégâts, armure déduite"), 0, 30, 7))
    form.show(trace(harm.steps, STANDARD), fields.boxes(_("Vie"), harm.life))


@calculator("aura-mourant", _("Test d'Intégrité"))
def dying(form: Form) -> None:
    rules = form.house_rules(STANDARD, "wounds_hinder_dying", "simple_pass")
    integrity, damage = form.slider("integrite", _("Intégrité"), 1, 10, 5), form.slider("degats", _("Dégâts"), 1, 30, 3)
    out = form.flag("evanoui", _("Déjà évanoui"))
    result = form.play(
        "de",
        lambda dice: perils.dying_test(integrity, damage, unconscious=out, dice=dice, rules=rules),
        fields.PLAIN_THROW,
    )
    if result:
        form.show(verdict(rules[perils.FATES][result.fate].effect), trace(result.steps, rules))
    odds = perils.dying_odds(integrity, damage, unconscious=out, rules=rules)
    names: dict[perils.Fate, Text] = {
        "dead": _("Mort"),
        "unconscious": _("Évanoui"),
        "helpless": _("Conscient, sans agir"),
        "hampered": _("Agit avec un désavantage"),
        "active": _("Agit"),
    }
    form.show(bars(_("À ce test"), [chance_bar(names[f], odds[f]) for f in names if f in odds], 1))
    if not out:
        in_the_end = perils.death_odds(integrity, damage, rules=rules)
        form.show(stats(fields.chance(_("Mort, tôt ou tard, sans secours"), in_the_end, "bad")))


@calculator("aura-choc", _("Choc mental"))
def shock(form: Form) -> None:
    aura, life = fields.gauges(form, "aura", _("Aura"), mental=True), fields.gauges(form, "vie", _("Vie"))
    with form.group():
        peril = perils.shock(fields.row(form, "choc", _("Expérience"), perils.SHOCKS, "unspeakable"))
    result = form.play("de", lambda dice: perils.endure(aura.size, peril, dice=dice), fields.PLAIN_THROW)
    if result:
        after = gauges.strain(aura, life, result.loss)
        text = _("Le choc porte : perte de {loss}.", loss=result.loss) if result.loss else _("Le personnage tient bon.")
        form.show(verdict(text, "bad" if result.loss else "good"))
        form.show(trace(result.steps + after.steps, STANDARD), fields.boxes(_("Aura"), after.aura, mental=True))
        if after.life != life:
            form.show(fields.boxes(_("Vie"), after.life))
    odds = perils.loss_odds(aura.size, peril).map(gauges.severity)
    form.show(fields.wounds(_("Gravité de la perte"), odds, "bad", mental=True))


@calculator("aura-danger", _("Affronter un danger"))
def hazard(form: Form) -> None:
    rows = STANDARD[perils.HAZARDS]
    names = {key: _("{name}, difficulté {n}", name=row.name, n=row.difficulty) for key, row in rows.items()}
    key, score = form.pick("danger", _("Ligne de la table"), names), fields.score(form, 5)
    cause = STANDARD[perils.CAUSES][key]
    text = _(
        "Même ligne — chute : {fall} ; explosion : {blast} ; poison : {poison}.",
        fall=cause.fall,
        blast=cause.blast,
        poison=cause.poison,
    )
    form.show(note(text))
    reduced = fields.cell(form, "reduits", _("Dégâts réduits"), rows[key].reduced)
    sheltered = form.flag("abri", _("À l'abri d'une explosion"))
    full = reduced if sheltered else fields.cell(form, "normaux", _("Dégâts normaux"), rows[key].full)
    protection, poison = (
        form.whole("tenue", _("Protection de la tenue"), 0, 10, 0),
        form.flag("poison", _("Poison ou maladie")),
    )
    if reduced is None or full is None:
        return
    peril = perils.hazard(key, protection=protection, sheltered=sheltered, reduced=reduced, full=full)
    result = form.play("de", lambda dice: perils.endure(score, peril, dice=dice), fields.PLAIN_THROW)
    if result:
        form.show(verdict(result.steps[-1].text, "bad" if result.loss else "good"), trace(result.steps, STANDARD))
        if poison:
            stage = perils.next_stage(key, result.passed)
            form.show(note(_("Prochain test : {row}.", row=names[stage]) if stage else _("Le malade est guéri.")))
    form.show(fields.wounds(_("Gravité de la blessure"), perils.loss_odds(score, peril).map(gauges.severity), "bad"))


@calculator("aura-apnee", _("Retenir son souffle"))
def breath(form: Form) -> None:
    resistance, active = (
        form.slider("res", _("Résistance"), 1, 10, 5),
        form.flag("actif", _("Le personnage agit"), True),
    )
    rounds, free = form.slider("round", _("Round"), 1, BREATH_SHOWN, 6), perils.free_breath(resistance, active=active)
    form.show(note(plural("{count} round sans test.", "{count} rounds sans test.", free)))
    result = form.play("de", lambda dice: perils.hold_breath(resistance, rounds, active=active, dice=dice), [5, 6, 9])
    fields.show_check(form, result, STANDARD)
    title, odds = _("Chances de tenir encore"), perils.breath_odds(resistance, BREATH_SHOWN, active=active)
    form.show(stats(fields.chance(_("Tenir jusqu'à la fin du round {n}", n=rounds), odds[rounds - 1])))
    form.show(lines(title, range(1, BREATH_SHOWN + 1), [Series(title, odds)], _("Round"), show=percent, marked=rounds))


@calculator("aura-repos", _("Se reposer"))
def rest(form: Form) -> None:
    start = fields.gauges(form, "vie", _("Vie ou Aura"), (3, 2, 1))
    with form.group(_("Conditions"), half=True):
        calm, ideal = form.flag("calme", _("Nuits paisibles"), True), form.flag("ideal", _("Conditions idéales"))
    course = [start, *gauges.rest(start, LONGEST_REST, calm=calm, ideal=ideal)]
    if any(course[-1].ticked):
        form.show(verdict(_("Sans nuits paisibles, la guérison reste incomplète."), "bad"))
    else:
        form.show(verdict(plural("Rétabli en {count} jour.", "Rétabli en {count} jours.", len(course) - 1), "good"))
    day = form.slider("jour", _("Voir le jour"), 0, len(course) - 1, 1, clamp=True)
    form.show(fields.boxes(_("Jour {day}", day=day), course[day]))


@calculator("aura-medecine", _("Soigner"))
def medicine(form: Form) -> None:
    life = fields.gauges(form, "vie", _("Vie du patient"), (1, 3, 1))
    with form.group(_("Médecin"), half=True):
        base, trait = form.whole("carac", _("Caractéristique"), 1, 10, 5), form.whole("trait", _("Trait"), 1, 10, 4)
        earlier = form.whole("precedent", _("Trait de qui l'a déjà soigné ce jour"), 0, 10, 0)
        edge = fields.edge(form)
    rows = list(STANDARD[gauges.MEDICINE].values())
    result = form.play(
        "de", lambda dice: gauges.treat(base, trait, advantages=edge, earlier_trait=earlier, dice=dice), [2, 5, 8]
    )
    if result:
        form.show(trace(result.steps, STANDARD))
        if offered := {tier: rows[tier].name for tier, count in enumerate(result.boxes) if count}:
            tier = form.pick("jauge", _("Jauge soignée"), offered, max(offered), clamp=True)
            form.show(fields.boxes(_("Après les soins"), gauges.heal(life, tier, result.boxes[tier])))
    odds = zip(rows, gauges.treatment_odds(base, trait, advantages=edge), strict=True)
    form.show(bars(_("Chances de pouvoir soigner"), [chance_bar(row.name, p, "good") for row, p in odds], 1))


@calculator("aura-depense", _("Payer en Aura"))
def payment(form: Form) -> None:
    rules = form.house_rules(STANDARD, "spending")
    with form.group(_("Achats"), half=True):
        cost = spending.price(
            points=form.whole("points", _("Points ajoutés"), 0, 20, 0),
            extra_traits=form.whole("traits", _("Traits supplémentaires"), 0, 6, 2),
            rerolls=form.whole("relances", _("Dés relancés"), 0, 6, 0),
            retries=form.whole("essais", _("Nouvelles tentatives"), 0, 6, 0),
        )
    with form.group(_("Autres ressources"), half=True):
        pool, with_life = form.whole("reserve", _("Réserve commune"), 0, 30, 0), form.flag("sang", _("Payer en Vie"))
    aura, life = fields.gauges(form, "aura", _("Aura"), mental=True), fields.gauges(form, "vie", _("Vie"))
    after = spending.pay(cost, aura, life, pool=pool, with_life=with_life, rules=rules).strain
    form.show(verdict(_("Cela coûte {cost} PA.", cost=cost)), trace(after.steps, rules))
    form.show(fields.boxes(_("Aura"), after.aura, mental=True))
    if after.life != life:
        form.show(fields.boxes(_("Vie"), after.life))


@calculator("aura-secours", _("Ajouter des points, ou relancer un dé ?"))
def rescue(form: Form) -> None:
    rules = form.house_rules(STANDARD, "spend_first", "simple_pass")
    score, target, edge = fields.score(form, 8), fields.difficulty(form, 14), fields.edge(form)
    points = form.slider("points", _("PA qu'on est prêt à ajouter"), 0, 10, 2)
    odds, cost = spending.rescue_odds(score, target, points, advantages=edge, rules=rules)
    form.show(stats(fields.chance(_("Chances de réussir"), odds), Stat(_("PA dépensés en moyenne"), number(cost))))
    with form.group(_("Relancer un dé en gardant les deux autres")):
        others = [
            form.whole("reste-a", _("Premier dé conservé"), 1, 10, 4),
            form.whole("reste-b", _("Second dé conservé"), 1, 10, 9),
        ]
    result = form.play(
        "de", lambda dice: spending.reroll(score, target, others, advantages=edge, dice=dice, rules=rules), [8]
    )
    fields.show_check(form, result, rules)
    odds = spending.reroll_odds(score, target, others, advantages=edge, rules=rules)
    form.show(stats(fields.chance(_("Chances que la relance suffise"), odds)))
