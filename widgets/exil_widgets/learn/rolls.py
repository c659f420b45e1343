"""The lessons on the roll, its margin, the opposition and Détachement."""

from functools import partial

from exil_core.engine.odds import odds
from exil_core.rules.actions.opposition import opposition
from exil_core.rules.actions.opposition_chances import opposition_odds
from exil_core.rules.checks import DIFFICULTIES, check, check_odds
from exil_core.rules.d12 import D12, FACES
from exil_core.rules.detachment import detachment_odds, detachment_test
from exil_core.text import _, number, signed
from exil_widgets.calculators import fields
from exil_widgets.calculators.actions.checks import check_face
from exil_widgets.learn.toys import GUESS, Outcome, equation, guess, out_of_a_hundred, tap_die, throws
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, chance_stat, note, ruling_note, stats, trace, verdict
from exil_widgets.table_rules import table_rules


@calculator("pari-jet", GUESS)
def roll_guess(form: Form) -> None:
    chance = check_odds(9, rules=table_rules())
    guess(
        form,
        _("Votre Talent vaut 9, et rien ne complique la tâche."),
        _("Sur cent jets, combien en réussirez-vous ?"),
        *out_of_a_hundred(chance, (25, 45, 90)),
        _("{faces} faces sur douze vous conviennent, soit {chance:%}.", faces=D12 * chance, chance=chance),
    )


@calculator("portrait", _("Le portrait de Jarc"))
def portrait(form: Form) -> None:
    rules = table_rules()
    level, difficulty = fields.level(form, 14), fields.difficulty(form, rules, "difficile")
    roll = partial(check, level, difficulty, rules=rules)
    modifier = rules[DIFFICULTIES][difficulty].modifier
    form.show(
        equation(
            (number(level), _("Talent")),
            ("−" if modifier < 0 else "+", ""),
            (number(abs(modifier)), _("difficulté")),
            ("=", ""),
            (number(roll(dice=[1]).target), _("seuil")),
        )
    )
    die = tap_die(form, "de", _("Touchez une face du dé"), 6, lambda face: check_face(roll(dice=[face])))
    rolled = roll(dice=[die])
    sentence = _("Dé {die}, marge de {margin} : {degree}.", die=die, margin=rolled.margin, degree=rolled.degree)
    form.show(verdict(sentence, check_face(rolled).tone))
    if die == rolled.target:
        form.show(note(_("Le dé égale le seuil : sur ce cas, le texte d'origine se contredit.")))
        form.show(ruling_note("C1", rules))


@calculator("mille-jets", _("Un jet, puis mille"))
def many_rolls(form: Form) -> None:
    roll = partial(check, form.slider("seuil", _("Seuil"), 1, D12, 9), rules=table_rules())
    outcomes = {True: Outcome(_("Réussite"), "good", _("réussite")), False: Outcome(_("Échec"), "bad", _("échec"))}
    throws(form, lambda dice: roll(dice=dice).success, odds(lambda dice: roll(dice=dice).success), outcomes)


@calculator("pari-marge", GUESS)
def margin_guess(form: Form) -> None:
    chances = odds(lambda dice: check(9, dice=dice, rules=table_rules()).margin)
    options = {0: _("Tout juste 0"), 4: _("Un honnête 4"), 8: _("Un superbe 8"), None: _("Aucune des trois")}
    likeliest = [margin for margin in (0, 4, 8) if chances[margin] == max(chances.values())]
    guess(
        form,
        _("Vous lancez contre un seuil de 9, encore et encore."),
        _("Quelle marge sortira plus souvent que les autres ?"),
        options,
        likeliest[0] if len(likeliest) == 1 else None,
        _("Chaque face donne sa marge, et toutes ont la même chance : {chance:/}.", chance=chances[0]),
    )


@calculator("degres", _("De la catastrophe à l'exploit"))
def margins(form: Form) -> None:
    roll = partial(check, form.slider("seuil", _("Seuil"), 1, 16, 9), rules=table_rules())
    die = tap_die(form, "de", _("Touchez une face du dé"), 2, lambda face: check_face(roll(dice=[face])))
    rolled = roll(dice=[die])
    terms = (number(rolled.target), _("seuil")), ("−", ""), (number(die), _("dé")), ("=", "")
    form.show(
        equation(*terms, (signed(rolled.margin), _("marge"))),
        verdict(_("Cela se raconte : {degree}.", degree=rolled.degree), check_face(rolled).tone),
    )


@calculator("mille-marges", _("Une marge, puis mille"))
def many_margins(form: Form) -> None:
    roll = partial(check, form.slider("seuil", _("Seuil"), 1, 16, 9), rules=table_rules())
    rolls = [roll(dice=[face]) for face in reversed(FACES)]
    outcomes = {each.margin: Outcome(number(each.margin), check_face(each).tone, each.degree) for each in rolls}
    throws(form, lambda dice: roll(dice=dice).margin, odds(lambda dice: roll(dice=dice).margin), outcomes, _("Marge"))


@calculator("pari-opposition", GUESS)
def opposition_guess(form: Form) -> None:
    chance = opposition_odds([11, 9], rules=table_rules()).wins[0]
    guess(
        form,
        _("Vous avez 11, votre rival 9."),
        _("Sur cent courses, combien en gagnerez-vous ?"),
        *out_of_a_hundred(chance, (50, 80, 95)),
        _("Vous gagnez {chance:%} du temps : deux points d'avance pèsent peu face à un d12.", chance=chance),
    )


@calculator("course", _("La course sur les toits"))
def race(form: Form) -> None:
    rules = table_rules()
    levels = fields.level(form, 11, "vous", _("Votre Talent")), fields.level(form, 9, "rival", _("Celui du rival"))
    again = form.flag("relance", _("Si tous deux échouent, on relance"), rules.all_fail == "reroll")
    rules = rules.but(all_fail="reroll" if again else "smallest_failure")
    chances = opposition_odds(levels, rules=rules)
    exact = {0: chances.wins[0], None: chances.tie, 1: chances.wins[1]}
    outcomes = {
        0: Outcome(_("Victoire"), "good", _("victoire")),
        None: Outcome(_("Égalité"), "accent", _("égalité")),
        1: Outcome(_("Défaite"), "bad", _("défaite")),
    }
    form.show(equation(*((f"{exact[key] * chances.out_of}/{chances.out_of}", outcomes[key].name) for key in outcomes)))
    throws(form, lambda dice: opposition(levels, dice=dice, rules=rules).winner, exact, outcomes)


@calculator("pari-detachement", GUESS)
def detachment_guess(form: Form) -> None:
    newcomer, veteran = (detachment_odds(score, rules=table_rules()).shaken for score in (1, 7))
    guess(
        form,
        _("Un spectre traverse le salon. Isaac a 1 en Détachement, Jonas 7."),
        _("Lequel risque le plus d'en perdre ses moyens ?"),
        {1: "Isaac", -1: "Jonas", 0: _("Autant l'un que l'autre")},
        (newcomer > veteran) - (newcomer < veteran),
        _("Isaac est troublé {newcomer:%} du temps, et Jonas {veteran:%}.", newcomer=newcomer, veteran=veteran),
    )


@calculator("spectre", _("Le spectre du salon"))
def ghost(form: Form) -> None:
    rules = table_rules()
    score = form.slider("score", _("Détachement"), 0, D12, 6)

    def face(die: int) -> Face:
        shaken = detachment_test(score, dice=[die], rules=rules).shaken
        return Face("accent", _("Troublé")) if shaken else Face("cool", _("Impassible"))

    die = tap_die(form, "de", _("Touchez une face : les rondes vous troublent"), 9, face)
    form.show(
        stats(chance_stat(_("Risque d'être troublé"), detachment_odds(score, rules=rules).shaken)),
        trace(detachment_test(score, dice=[die], rules=rules).steps, rules),
    )


@calculator("mille-spectres", _("Un spectre, puis mille"))
def many_ghosts(form: Form) -> None:
    test = partial(detachment_test, form.slider("score", _("Détachement"), 0, D12, 6), rules=table_rules())
    outcomes: dict[bool | None, Outcome] = {
        False: Outcome(_("Impassible"), "cool", _("impassible")),
        True: Outcome(_("Troublé"), "accent", _("troublé")),
    }
    throws(form, lambda dice: test(dice=dice).shaken, odds(lambda dice: test(dice=dice).shaken), outcomes)
