"""A character's sheet. The source has no creation rules and no Talent list, so any legal sheet is accepted."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, InitVar, dataclass, field

from exil_core.engine.errors import ExilError, flag, of_kind, quoted, whole
from exil_core.engine.house_rules import checked_row
from exil_core.rules.d12 import D12
from exil_core.rules.equipment import ARMOURS, Armour, Gear, Shield, Weapon, bare_hands, gear_names
from exil_core.rules.ranks import ATTRIBUTES, rank, talent_level
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.rules.talent_names import talent_name
from exil_core.text import Text, _, fold

LONGEST_NAME = 120
MOST_PDS = 999


class Talents(Mapping[str, int]):
    """Levels by name. Case and accents do not matter; the sheet's own spelling is kept."""

    def __init__(self, levels: Mapping[str, int]) -> None:
        if not isinstance(levels, Mapping):
            raise ExilError(_('Talents : donnez un niveau pour chaque nom, par exemple {{"Escrimeur": 9}}.'))
        self._entries: dict[str, tuple[str, int]] = {}
        for name, level in levels.items():
            spelt = checked_name(name, _("Nom de Talent"))
            if fold(spelt) in self._entries:
                raise ExilError(_("Le Talent « {name} » figure deux fois sur la fiche.", name=spelt))
            self._entries[fold(spelt)] = talent_name(spelt), talent_level(level, _("Talent « {name} »", name=spelt))

    def __getitem__(self, name: str) -> int:
        return self._entries[fold(name)][1]

    def __iter__(self) -> Iterator[str]:
        return (name for name, __ in self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def __eq__(self, other: object) -> bool:
        """Mapping's own is slow, and a fight compares every sheet at every press."""
        return self._entries == other._entries if type(other) is Talents else super().__eq__(other)

    def __hash__(self) -> int:
        return hash(frozenset(self._entries.values()))

    def __repr__(self) -> str:
        return repr(dict(self))


@dataclass(frozen=True)
class Character:
    """Printed equipment is kept by name, so that it follows the house rules of each roll.

    `pds` is what is left, and None is full health. `setting` is the figure that an adjustable weapon leaves to its
    owner. `rules` is only needed to name equipment that a Rulebook adds.
    """

    name: str
    talents: Mapping[str, int] = field(default_factory=dict)
    _: KW_ONLY
    physique: str = "Moy"
    mental: str = "Moy"
    social: str = "Moy"
    adaptability: str = "Moy"
    realisation: str = "Moy"
    weapon: str | Weapon | None = None
    second_weapon: str | Weapon | None = None
    setting: int | None = None
    armour: str | Armour | None = None
    shield: str | Shield | None = None
    detachment: int = 0
    pds: int | None = None
    player: bool = False
    rules: InitVar[Rulebook] = STANDARD

    def __post_init__(self, rules: Rulebook) -> None:
        of_kind(rules, "Character(rules)", Rulebook)
        vars(self).update(
            {attribute: rank(getattr(self, attribute)) for attribute in ATTRIBUTES},
            name=checked_name(self.name, _("Nom du personnage")),
            talents=self.talents if isinstance(self.talents, Talents) else Talents(self.talents),
            weapon=_kept(Weapon, self.weapon, rules),
            second_weapon=_kept(Weapon, self.second_weapon, rules),
            armour=_kept(Armour, self.armour, rules),
            shield=_kept(Shield, self.shield, rules),
            detachment=whole(self.detachment, _("Détachement"), 0, D12),
            pds=None if self.pds is None else whole(self.pds, _("Points de Santé"), -MOST_PDS, MOST_PDS),
            player=flag(self.player, "Character(player)"),
        )
        if self.setting is not None:
            self.main_weapon(rules)

    def level(self, talent: str) -> int:
        """A Talent that is not on the sheet is at level 0."""
        return self.talents.get(talent, 0)

    def main_weapon(self, rules: Rulebook = STANDARD) -> Weapon:
        weapon = _found(Weapon, self.weapon, rules) or bare_hands(rules)
        return weapon if self.setting is None else weapon.set_to(self.setting)

    def other_weapon(self, rules: Rulebook = STANDARD) -> Weapon | None:
        return _found(Weapon, self.second_weapon, rules)

    def worn_armour(self, rules: Rulebook = STANDARD) -> Armour:
        return _found(Armour, self.armour, rules) or rules[ARMOURS]["civils"]

    def held_shield(self, rules: Rulebook = STANDARD) -> Shield | None:
        return _found(Shield, self.shield, rules)


def checked_name(name: object, what: Text) -> str:
    if not isinstance(name, str) or not 0 < len(name.strip()) <= LONGEST_NAME:
        raise ExilError(_("{what} : il faut un texte de 1 à {most} caractères.", what=what, most=LONGEST_NAME))
    return name.strip()


def _kept(kind: type[Gear], gear: str | Gear | None, rules: Rulebook) -> str | Gear | None:
    """What the sheet stores: the book's spelling of a printed name, or the whole of a custom piece."""
    if gear is None:
        return None
    if isinstance(gear, kind):
        return checked_row(gear)
    names = gear_names(kind, rules)
    typed = str(gear if isinstance(gear, str) else quoted(gear))
    return names[typed] if names[typed] in rules.additions else names.spelling(typed)


def _found(kind: type[Gear], gear: str | Gear | None, rules: Rulebook) -> Gear | None:
    return gear_names(kind, rules)[gear] if isinstance(gear, str) else gear
