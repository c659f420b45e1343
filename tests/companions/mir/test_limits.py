import pytest

from exil_core.companions.mir import Attack, Fighter, check, success_odds
from exil_core.companions.mir.equipment import find_weapon
from exil_core.companions.mir.fighters import Entrant, initiative
from exil_core.companions.mir.healing import healing_plan
from exil_core.companions.mir.pools import extended_check, pool_size, showing
from exil_core.companions.mir.wounds import Wound, absorbing, severity, suffer
from exil_core.engine.errors import ExilError
from tests.driver import plain

AXE = Fighter(4, 3, "Hache")


@pytest.mark.parametrize(
    ("what", "lowest", "highest", "call"),
    [
        ("Dés d'attaque", 0, 100, lambda n: Fighter(n, 3, "Hache")),
        ("Défense", 0, 100, lambda n: Fighter(3, n, "Hache")),
        ("Force", 0, 100, lambda n: Fighter(3, 3, "Hache", force=n)),
        ("Alliés", 0, 100, lambda n: Attack(AXE, (AXE,), n)),
        ("Nombre de cibles", 1, 20, lambda n: Attack(AXE, (AXE,) * n)),
        ("Succès", 0, 200, lambda n: initiative([Entrant("Al", n, True)])),
        ("Difficulté", 0, 200, lambda n: check(0, n)),
        ("Succès déjà acquis", 0, 200, lambda n: extended_check(0, 1, n)),
        ("Tours", 1, 20, lambda n: success_odds(1, 1, turns=n)),
        ("Tours", 0, 999, lambda n: find_weapon("Arc").attacks_in(n)),
        ("Dés à 12", 0, 3, lambda n: showing(3, 0, n)),
        ("Dés à un succès", 0, 2, lambda n: showing(3, n, 1)),
        ("Aggravations", 0, 4, Wound),
        ("Aggravations", 0, 4, severity),
        ("Dégâts", 1, 999, absorbing),
        ("Dégâts", 0, 999, lambda n: suffer(9, n)),
        ("Santé", 1, 999, lambda n: suffer(n, 1)),
    ],
)
def test_both_ends_are_accepted_and_no_further(what, lowest, highest, call):
    call(lowest), call(highest)
    for outside in (lowest - 1, highest + 1):
        with pytest.raises(ExilError) as refusal:
            call(outside)
        assert plain(refusal.value).startswith(f"{what} : il faut un nombre entier de {lowest} à {highest},")


def test_penalties_can_empty_a_pool_but_a_pool_is_whole():
    assert [pool_size(pool) for pool in (-1, 0, 1, 100)] == [0, 0, 1, 100]
    with pytest.raises(ExilError, match="Nombre de dés"):
        pool_size(-0.5)


def test_up_to_twenty_wounds():
    assert healing_plan([]) == ((1,), None)
    assert healing_plan([Wound(0)] * 20).death_day == 5
    with pytest.raises(ExilError, match="Nombre de Blessures"):
        healing_plan([Wound(0)] * 21)
