"""Exercises on wounds, shocks, accidents and care."""

from dataclasses import replace

from exil_core.engine.exercises import Draw, Misreading, Question, exercise
from exil_core.engine.trace import Step
from exil_core.exercises.actions import NO_DIFFICULTY, some_difficulty
from exil_core.exercises.cast import hurt
from exil_core.rules.attempts import attempt
from exil_core.rules.character import Character
from exil_core.rules.d12 import D12
from exil_core.rules.equipment import ARMOURS
from exil_core.rules.health import PENALTIES, STATES, health, health_at, state_floors, wound_steps, wounded
from exil_core.rules.health.care import DOCTOR, Setting, treatment
from exil_core.rules.health.hazards import HAZARDS, SURFACES, fall
from exil_core.rules.health.shocks import PHYSIQUE_DAMAGE, shock_test
from exil_core.rules.ranks import RANK_NAMES
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, joined, listed

FORGOT_WOUND = _("Le malus de blessure a été oublié : il pèse sur tous les jets de Talent.")


@exercise("malus", _("Le malus de blessure"), "regles/sante#l-etat-de-sante-et-son-malus")
def wound_penalty(draw: Draw, rules: Rulebook) -> Question:
    start, end = draw.case([("light", "serious"), ("light", "grave"), ("serious", "grave"), ("serious", "critical")])
    before = hurt(draw, Character("Jarc", physique=draw.choice(["Moy", "Bon"])), rules, (start,))
    was = health(before, rules)
    damage = max(1, was.pds - health(hurt(draw, before, rules, (end,)), rules).pds)
    now, floors = health(wounded(before, damage, rules), rules), state_floors(before.physique, rules)
    scale = listed(
        _("{penalty:+} jusqu'à {floor} PdS", penalty=rules[PENALTIES][state].modifier, floor=floors[state])
        for state in STATES[1:]
    )
    values = {"pds": was.pds, "capital": was.capital, "damage": damage, "scale": scale}
    return Question(
        _("Vous avez {pds} PdS sur {capital}, et en perdez {damage}. Vos malus, en descendant : {scale}.", **values),
        _("Le combat fini, quel est votre malus ?"),
        now.penalty,
        wound_steps(before, damage, rules),
        [
            Misreading(was.penalty, _("C'est le malus d'avant le coup : il faut relire l'état avec les PdS restants.")),
            Misreading(was.penalty + now.penalty, _("Les malus ne s'additionnent pas : seul compte l'état présent.")),
            Misreading(
                health_at(before.physique, was.capital - damage, rules).penalty,
                _("Vous êtes reparti de tous vos PdS, alors que vous étiez déjà blessé."),
            ),
        ],
        highest=0,
    )


@exercise("jet-blesse", _("Agir blessé"), "regles/sante#l-etat-de-sante-et-son-malus")
def wounded_roll(draw: Draw, rules: Rulebook) -> Question:
    level, row, die = draw.randint(9, 15), some_difficulty(draw, rules), draw.randint(1, 8)
    whole = Character("Jarc", {"Filou": level})
    actor = hurt(draw, whole, rules, ("light", "serious", "grave"))
    rolled, state = attempt(actor, "Filou", row.modifier, dice=[die], rules=rules), health(actor, rules)
    values = {"level": level, "mod": row.modifier, "state": state.name, "penalty": state.penalty, "die": die}
    return Question(
        _("Filou {level}, difficulté {mod:+}. Votre état : {state} ({penalty:+}). Le dé donne {die}.", **values),
        _("Quelle est votre marge ? Comptez-la en négatif si c'est un échec."),
        rolled.margin,
        rolled.steps,
        [
            Misreading(attempt(whole, "Filou", row.modifier, dice=[die], rules=rules).margin, FORGOT_WOUND),
            Misreading(attempt(actor, "Filou", dice=[die], rules=rules).margin, NO_DIFFICULTY),
        ],
    )


@exercise("choc", _("Encaisser un choc"), "regles/sante#les-chocs")
def shock(draw: Draw, rules: Rulebook) -> Question:
    value, physique = draw.randint(4, 9), draw.choice(["Nul", "Fai", "Bon", "Exc"])

    def resisting(rank: str) -> list[int]:
        victim = Character("Jarc", physique=rank)
        return [die for die in range(1, D12 + 1) if shock_test(victim, value, dice=[die], rules=rules).resisted]

    faces = resisting(physique)
    lowest = shock_test(Character("Jarc", physique=physique), value, dice=faces[:1] or [D12], rules=rules)
    values = {"value": value, "rank": RANK_NAMES[physique], "modifier": rules[PHYSIQUE_DAMAGE][physique].modifier}
    return Question(
        _("Un coup sur la nuque : choc de valeur {value}. Votre Physique est {rank} ({modifier:+}).", **values),
        _("Combien de faces du d12 vous font résister ?"),
        len(faces),
        (*lowest.steps, Step(_("Faces qui réussissent : {count} sur 12.", count=len(faces)), "sante")),
        [
            Misreading(len(resisting("Moy")), _("Le Physique a été oublié : il s'ajoute au dé.")),
            Misreading(D12 - len(faces), _("Ce sont les faces qui échouent : contre un choc, il faut faire haut.")),
        ],
        highest=D12,
    )


@exercise("chute", _("Une chute"), "regles/maladies#les-chutes")
def falling(draw: Draw, rules: Rulebook) -> Question:
    metres, rate = draw.randint(2, 7), rules.figure(HAZARDS, "fall")
    ground, armour = (
        rules[SURFACES][draw.choice(["soft", "earth", "hard"])],
        draw.choice([*rules[ARMOURS].values()][1:]),
    )
    victim = Character("Jarc", armour=armour, rules=rules)
    harm = fall(victim, metres, ground.modifier, rules=rules)
    situation = _(
        "Vous tombez de {metres} m, à {rate} PdS le mètre, avec une protection de {worn}. Sol : {ground} ({mod:+}).",
        metres=metres,
        rate=rate,
        worn=armour.value,
        ground=ground.name,
        mod=ground.modifier,
    )
    return Question(
        situation,
        _("Combien de PdS perdez-vous ?"),
        harm.damage,
        harm.steps,
        [
            Misreading(max(0, harm.damage - armour.value), _("L'armure ne protège pas d'une chute.")),
            Misreading(fall(victim, metres, 0, rules=rules).damage, _("Le sol a été oublié.")),
            Misreading(
                max(0, metres * (rate + ground.modifier)), _("Le sol compte une seule fois, et non à chaque mètre.")
            ),
        ],
    )


@exercise("soins", _("Le jet de soins"), "regles/soins#le-jet-de-soins")
def care_target(draw: Draw, rules: Rulebook) -> Question:
    fit = Character("Isaac", {DOCTOR: draw.randint(9, 14)})
    doctor, patient = hurt(draw, fit, rules, ("light",)), hurt(draw, Character("Rhys"), rules, ("serious", "grave"))
    setting = Setting(hygiene=draw.choice(["excellent", "deplorable"]), helped=draw.random() < 0.5)
    plan = treatment(patient, setting, rules=rules)
    rolled = plan.roll(doctor, [1], rules)
    situation = _(
        "Isaac, Médecin {level}, est lui-même blessé ({own:+}). Il soigne Rhys, dont l'état est {state} (difficulté"
        " {difficulty:+}). {conditions}.",
        level=fit.level(DOCTOR),
        own=health(doctor, rules).penalty,
        state=health(patient, rules).name,
        difficulty=plan.difficulty,
        conditions=joined(
            (_("{name} ({mod:+})", name=row.name, mod=row.modifier) for row in setting.rows(rules)[1:]), ". "
        ),
    )
    return Question(
        situation,
        _("Quel est le seuil de son jet ?"),
        rolled.target,
        (*plan.steps, *rolled.steps[:-2]),
        [
            Misreading(plan.roll(fit, [1], rules).target, FORGOT_WOUND),
            Misreading(
                replace(plan, modifier=0).roll(doctor, [1], rules).target,
                _("Les conditions ont été oubliées : l'hygiène et l'aide reçue changent le seuil."),
            ),
            Misreading(
                replace(plan, difficulty=0).roll(doctor, [1], rules).target,
                _("La gravité de la blessure a été oubliée : c'est la difficulté du jet."),
            ),
        ],
    )
