"""What each rule says of its own working, and the ruling that each line cites."""

from dataclasses import replace

import pytest

from exil_core.companions.mir import STANDARD, Attack, Fighter, Rulebook, check, strike
from exil_core.companions.mir.combat import engage
from exil_core.companions.mir.distances import run
from exil_core.companions.mir.exercises import damage, defence, nights
from exil_core.companions.mir.fighters import Entrant, initiative
from exil_core.companions.mir.healing import bandage, pass_day
from exil_core.companions.mir.pools import extended_check, showing
from exil_core.companions.mir.wounds import GRAVE, Wound, suffer
from tests.driver import plain

AXE = Fighter(4, 3, "Hache", "light")
BOW = replace(AXE, weapon="Arc", force=2)
FISTS = replace(AXE, weapon="Mains nues", force=5)
SHIELDED = replace(AXE, shield=True)
TIE, WON, LOST = "Les deux jets sont à égalité.", "L'attaque l'emporte.", "La Défense l'emporte."
MISSED = "Le tir est manqué, sans risque pour le tireur."


def told(steps):
    return [plain(step) + (f" [{step.ruling}]" if step.ruling else "") for step in steps]


def after_the_count(attacker, targets, offence, guard, **switches):
    """Each side's dice are given as single successes and 12s."""
    attack, rules = Attack(attacker, targets), Rulebook(**switches)
    set_up = engage(attack, rules)
    faces = showing(set_up.attack_pool, *offence) + showing(set_up.defence_pool, *guard)
    return told(strike(attack, dice=faces, rules=rules).steps[len(set_up.steps) + 1 :])


def test_a_test_counts_then_compares():
    assert told(check(3, 3, dice=[12, 7, 6]).steps) == ["Succès sur 3D : 3. [M23]", "Il en fallait 3 : c'est réussi."]
    assert told(check(-1, 1).steps) == ["Succès sur 0D : 0. [M23]", "Il en fallait 1 : le compte n'y est pas."]


def test_an_extended_test_says_what_became_of_earlier_turns():
    assert told(extended_check(1, 5, 3, dice=[7]).steps)[1] == "Avec les tours précédents : 4. [M25]"
    assert "a effacé" in told(extended_check(1, 5, 3, interrupted=True, dice=[7]).steps)[1]
    assert len(extended_check(1, 5, 0, interrupted=True, dice=[7]).steps) == 2


@pytest.mark.parametrize(
    ("second", "ties"),
    [
        (Entrant("Bo", 1, True), []),
        (Entrant("Bo", 2, False), ["À succès égaux, les joueurs passent d'abord."]),
        (Entrant("Bo", 2, True), ["Dans un même camp, les ex æquo gardent l'ordre de la liste. [M22]"]),
    ],
)
def test_only_a_tie_within_a_side_is_a_ruling(second, ties):
    assert told(initiative([Entrant("Al", 2, True), second]).steps) == ["Ordre d'Initiative : Al, Bo.", *ties]


def test_every_die_gained_or_lost_is_listed():
    attacker = Fighter(5, 3, "Épée", wounds=(Wound(0), Wound(2)))
    target = Fighter(4, 2, "Hache", "heavy", wounds=(Wound(1),))
    assert told(strike(Attack(attacker, (target, target), allies=3), dice=[7] * 8 + [1]).steps)[:11] == [
        "Compétence de l'attaquant : 5D.",
        "Rapide : +1D.",
        "Alliés : +3D. [M15]",
        "Blessures sans bandage : −2D.",
        "Défense de la cible : 2D.",
        "Armure lourde : −2D.",
        "Allonge : −1D. [M9]",
        "Blessures sans bandage : −1D.",
        "La Défense ne descend pas sous 1D. [M12]",
        "Cibles supplémentaires : +1D.",
        "Succès : 7 sur 7D en attaque, 1 sur 2D en Défense.",
    ]


@pytest.mark.parametrize(
    ("attacker", "target", "distance", "last"),
    [
        (AXE, replace(AXE, armour="none"), "contact", "Sans armure : +1D."),
        (AXE, replace(AXE, defence=1), "contact", "Défense de la cible : 1D."),
        (AXE, BOW, "contact", "Pris au corps-à-corps, un tireur ne riposte qu'à mains nues. [M27]"),
        (BOW, BOW, "contact", "Défense de la cible : 3D."),
        (
            AXE,
            replace(BOW, surprised=True),
            "contact",
            "Une cible sans défense est touchée d'office et ne riposte pas. [M13]",
        ),
        (BOW, AXE, "extreme", "Tir au-delà de la portée : +2D. [M11]"),
        (replace(AXE, weapon="Javelots"), AXE, "extreme", "La cible est hors d'atteinte. [M11]"),
        (AXE, AXE, "short", "La cible est hors d'atteinte."),
    ],
)
def test_the_last_word_before_the_dice(attacker, target, distance, last):
    assert told(engage(Attack(attacker, (target,), distance=distance)).steps)[-1] == last


@pytest.mark.parametrize(
    ("attacker", "offence", "guard", "switches", "winner"),
    [
        (AXE, (3, 0), (2, 0), {}, WON),
        (AXE, (1, 0), (2, 0), {}, LOST),
        (AXE, (0, 2), (3, 0), {}, "Critique : l'attaque l'emporte."),
        (AXE, (3, 1), (0, 2), {}, "Critique : la Défense l'emporte."),
        (AXE, (2, 0), (2, 0), {}, TIE),
        (AXE, (0, 0), (0, 0), {"blank_tie_hurts": False}, f"{TIE} [M4]"),
        (AXE, (0, 2), (0, 2), {"level_criticals_land": False}, f"{TIE} [M3]"),
        (BOW, (2, 0), (2, 0), {}, f"{TIE} [M5]"),
        (BOW, (1, 0), (2, 0), {}, MISSED),
        (BOW, (3, 1), (0, 2), {}, f"{MISSED} [M6]"),
    ],
)
def test_who_wins(attacker, offence, guard, switches, winner):
    assert after_the_count(attacker, (AXE,), offence, guard, **switches)[0] == winner


def test_a_tie_against_several_adds_up_the_ripostes():
    assert after_the_count(AXE, (AXE, replace(AXE, weapon="Masse")), (2, 0), (2, 0)) == [
        f"{TIE} [M14]",
        "Coup porté : 2 (succès) + 2 (arme) − 2 (armure), soit 2 en dégâts.",
        "Riposte : 2 (succès) + 2 (arme) − 2 (armure), soit 2 en dégâts.",
        "Riposte : 2 (succès) + 3 (arme) − 2 (armure), soit 3 en dégâts.",
        "Les ripostes s'additionnent : 2 + 3 = 5.",
    ]
    assert len(after_the_count(AXE, (AXE,), (1, 0), (2, 0))) == 2


def test_nobody_wins_against_the_defenceless():
    assert after_the_count(AXE, (replace(SHIELDED, surprised=True),), (0, 0), (0, 0)) == [
        "Coup porté : 0 (succès) + 2 (arme) − 2 (armure), soit 0 en dégâts. [M7]"
    ]


def test_protection_and_natural_weapons_explain_the_armour_value():
    protection, doubled = (
        "Protection : +2 à la Valeur d'Armure.",
        "Contre une arme Naturelle, la Valeur d'Armure passe à",
    )
    assert after_the_count(AXE, (SHIELDED,), (4, 0), (0, 0))[1:-1] == [protection]
    assert after_the_count(FISTS, (AXE,), (4, 0), (0, 0))[1:-1] == [f"{doubled} 4."]
    assert after_the_count(FISTS, (SHIELDED,), (4, 0), (0, 0))[1:-1] == [protection, f"{doubled} 8. [M20]"]
    assert after_the_count(FISTS, (replace(AXE, armour="none"),), (4, 0), (0, 0))[1:-1] == []


def test_what_a_critical_does():
    assert after_the_count(replace(AXE, weapon="Masse"), (AXE,), (0, 2), (0, 0))[1:] == [
        "Coup porté : 4 (succès) + 3 (arme) − 2 (armure), soit 5 en dégâts. [M2]",
        "Mutilante : +1 aux aggravations.",
        "Effet du critique : Blessure à 2 aggravations. [M1]",
    ]
    assert after_the_count(AXE, (AXE,), (0, 2), (0, 0), critical_adds_damage=False)[1:] == [
        "Effet du critique : Blessure à 1 aggravation. [M1]"
    ]
    assert after_the_count(replace(AXE, aims_at_shield=True), (SHIELDED,), (0, 2), (0, 0))[1:] == [
        "Coup porté : le critique sert à détruire le bouclier. [M21]"
    ]


def test_a_run_counts_the_free_move():
    assert told(run(1, dice=[1]).steps)[-1] == "Unités franchies ce tour, déplacement gratuit compris : 3. [M10]"


def test_health_and_wounds():
    assert told(suffer(9, 4).steps) == ["Dégâts subis : 4. La Santé passe de 9 à 5."]
    assert told(suffer(9, 9, critical=GRAVE).steps)[-1] == "Sans Santé, c'est la mort."
    assert told(suffer(9, 13, as_wound=True, critical=0).steps) == [
        "Le critique impose sa marque, qui n'absorbe rien : Blessure simple. [M2]",
        "Dégâts absorbés : 13. Prix à payer : Blessure grave. [M8]",
        "Une Blessure grave fait perdre connaissance.",
    ]


def test_only_a_grave_wound_s_bandage_needs_a_ruling():
    plain_one, grave = (told(bandage(Wound(grade), 1, dice=[12]).steps)[2:] for grade in (0, GRAVE))
    assert plain_one == ["Bandée, cette Blessure ne coûte plus de dé et n'empire plus."] == grave[:1]
    assert grave[1].endswith("inconscient. [M17]")
    assert told(bandage(Wound(0), 1, dice=[7]).steps)[-1] == "Il en fallait 2 : le compte n'y est pas."


def test_a_day_says_what_healed_and_what_worsened():
    dressed, worse = Wound(2, bandaged=True), "Chaque Blessure sans bandage empire. [M26]"
    assert told(pass_day([dressed]).steps) == ["Crans de guérison cette nuit : 1. [M16]"]
    assert told(pass_day([dressed, Wound(0)], resilience=3, dice=[12, 7]).steps) == [
        "Succès sur 2D : 3. [M23]",
        "Il en fallait 3 : c'est réussi.",
        "Crans de guérison cette nuit : 2. [M16]",
        worse,
    ]
    assert told(pass_day([Wound(0)], resilience=3, dice=[]).steps) == [worse]
    assert pass_day([dressed], rests=False, resilience=3, dice=[]).steps == ()
    assert told(pass_day([Wound(GRAVE)]).steps) == ["Restée sans bandage, la Blessure grave tue. [M26]"]


def test_an_exercise_s_working_ends_on_its_answer():
    assert told(damage.question(1, STANDARD).steps) == [
        WON,
        "Coup porté : 5 (succès) + 3 (arme) − 3 (armure), soit 5 en dégâts.",
    ]
    assert told(defence.question(3, STANDARD).steps) == [
        "Défense de la cible : 5D.",
        "Armure lourde : −2D.",
        "Allonge : −1D. [M9]",
        "Vous lancez donc 2D.",
    ]
    assert told(nights.question(1, STANDARD).steps) == [
        *["Blessure à 3 aggravations : 4 nuits. [M16]"] * 2,
        "Elles guérissent l'une après l'autre : 8 nuits en tout.",
    ]
