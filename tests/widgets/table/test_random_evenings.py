"""Several tabs on one campaign, pressed at random, under random house rules and with home-made weapons."""

import random

import pytest

from exil_core import Character, Weapon
from exil_core.campaign import house, line_up, party
from exil_core.campaign.documents import DRAFTS, KINDS, RECORDS, SCENES
from exil_core.campaign.sample import sample_fight
from exil_core.campaign.scenes import fight_of
from exil_core.engine.house_rules import Switch
from exil_core.rules.health import health
from exil_core.rules.rulebook import Rulebook
from exil_widgets.table.characters import characters
from exil_widgets.table.downtime import between_scenes
from exil_widgets.table.fight.board import fight_board
from exil_widgets.table.log import log_book
from exil_widgets.table.screen import screen
from tests.driver import Driver, control_values

SWITCHES = [name for name, value in vars(Rulebook).items() if isinstance(value, Switch)]
RANGES = {"short": 5, "medium": 10, "long": 20, "extreme": 40}
HOME_MADE = (
    Weapon(name="Faux", talent="Bagarreur", handling=-1, lethality=6),
    Weapon(name="Crécelle", talent="Tireur", lethality=2, magazine=3, levels_per_burst_target=2, **RANGES),
    Weapon(name="Tromblon", talent="Tireur", lethality=5, magazine=1, cone=True, jams_on_twelve=True, **RANGES),
)
# The only presses of a fight that may give PdS back.
HEALING = ("annuler", "retablir", "pds:", "corriger", "etat:")


class Evening:
    def __init__(self, seed):
        self.chance, self.campaign = random.Random(seed), sample_fight()
        self.first, self.start = self.campaign.position, self.lasting()
        for weapon in HOME_MADE:
            self.campaign.act(house.define, weapon)
            talents = {"Tireur": self.chance.randint(0, 20), "Bagarreur": self.chance.randint(0, 20)}
            foe = Character(weapon.name, talents, weapon=weapon, second_weapon=self.chance.choice(HOME_MADE))
            self.campaign.act(line_up.muster, self.campaign.state.all(SCENES)[0].id, foe)
        for _ in range(8):
            self.change_a_rule()
        self.boards = [Driver(fight_board(self.campaign)) for _ in range(2)]
        self.others = [Driver(page(self.campaign)) for page in (characters, between_scenes, screen, log_book)]

    def lasting(self):
        return {name: self.campaign.state.all(kind) for name, kind in KINDS.items() if kind is not DRAFTS}

    def wounds(self):
        state = self.campaign.state
        return {record.id: health(record.character, state.rules).pds for record in state.all(RECORDS)}

    def change_a_rule(self):
        name = self.chance.choice(SWITCHES)
        values = [reading.value for reading in Rulebook.switch(name).readings if reading.value is not None]
        self.campaign.act(house.set_switch, name, self.chance.choice(values))

    def edit_a_sheet(self):
        for record in self.chance.sample(self.campaign.state.characters, min(1, len(self.campaign.state.characters))):
            changes = self.chance.choice(
                [{"name": "Jarc"}, {"weapon": self.chance.choice([*HOME_MADE, "Mitraillette", None]), "setting": None}]
            )
            self.campaign.act(party.edit_character, record.id, **changes)

    def play(self, steps, in_fights):
        for _ in range(steps):
            luck = self.chance.random()
            if luck < 0.03:
                self.chance.choice([self.change_a_rule, self.edit_a_sheet])()
            elif luck < in_fights:
                before = self.wounds()
                pressed = self.use(self.chance.choices(self.boards, [5, 1])[0])
                healed = [who for who, pds in self.wounds().items() if pds > before.get(who, pds)]
                assert not healed or pressed.startswith(HEALING), pressed
            else:
                self.use(self.chance.choices(self.others, [8, 8, 1, 1])[0])
            for scene in self.campaign.state.all(SCENES):
                fight_of(self.campaign.state, scene.id)

    def use(self, tab):
        """One gesture, mostly on a fight's card, so that attacks get finished."""
        page = tab.send(poll=True).page
        card = page.select_one(".fight-card")
        assert card is None or card.select("[data-press], [data-set]"), card.text
        place = card if card and self.chance.random() < 0.85 else page
        buttons, fields = place.select(":is([data-press], [data-set]):not([disabled])"), place.select("input, select")
        fields = [field for field in fields if field.has_attr("name") and field.get("type") != "file"]
        assert buttons or fields, page.text
        if fields and (not buttons or self.chance.random() < (0.15 if card else 0.5)):
            field = self.chance.choice(fields)
            tab.link(**{field["name"]: self.chance.choice(control_values(field))})
        elif (button := self.chance.choice(buttons)).has_attr("data-set"):
            tab.link(**{button["data-set"]: button["data-value"]})
        elif button["data-press"] != "annuler" or self.campaign.position > self.first:
            tab.send(press=button["data-press"])
            return button["data-press"]
        return ""

    def rewind_and_replay(self):
        last, end = self.campaign.position, self.lasting()
        while self.campaign.position > self.first:
            self.campaign.undo()
        assert self.lasting() == self.start
        while self.campaign.position < last:
            self.campaign.redo()
        assert self.lasting() == end


@pytest.mark.parametrize(("seed", "in_fights"), [(1, 0.95), (2, 0.6), (3, 0.2)])
def test_nothing_breaks_no_wound_is_lost_and_all_of_it_undoes(seed, in_fights):
    evening = Evening(seed)
    prepared = evening.campaign.position
    evening.play(80, in_fights)
    assert evening.campaign.position > prepared
    evening.rewind_and_replay()
