"""What holds for every calculator in the package, found by walking it."""

import importlib
import pkgutil
import random

import pytest

import exil_widgets
from exil_widgets.parts.calculator import Calculator, Session
from tests.driver import Driver


def every_calculator():
    names = [
        found.name for found in pkgutil.walk_packages(exil_widgets.__path__, "exil_widgets.") if "__" not in found.name
    ]
    members = [member for name in names for member in vars(importlib.import_module(name)).values()]
    return sorted({member for member in members if isinstance(member, Calculator)}, key=lambda found: found.key)


CALCULATORS = every_calculator()
each_calculator = pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda calculator: calculator.key)


def test_keys_are_distinct():
    assert len({calculator.key for calculator in CALCULATORS}) == len(CALCULATORS) > 0


@each_calculator
def test_every_control_goes_to_its_ends(calculator):
    driver = Driver(calculator())
    for name, values in driver.controls.items():
        for value in {values[0], values[-1]}:
            driver.panel.app = Session(calculator)
            html = driver.link(**{name: value}).panel.view["html"]
            assert "exil-result" in html, (name, value)
            assert "<img" not in html


@each_calculator
def test_the_address_gives_back_what_a_random_walk_shows(calculator):
    chance = random.Random(calculator.key)
    driver = Driver(calculator())
    for _ in range(15):
        if driver.controls:
            name, values = chance.choice(list(driver.controls.items()))
            driver.link(**{name: chance.choice(values)})
        if chance.random() < 0.2 and driver.buttons:
            driver.press(chance.choice(driver.buttons))
    marks = driver.page.select("[data-kept]")
    kept = {"memoire": marks[-1]["data-value"]} if marks else {}
    reloaded = Driver(calculator()).link(**driver.panel.view["address"], **kept)
    assert reloaded.finish().text == driver.finish().text != ""


@each_calculator
def test_the_twin_is_the_same_result_without_controls(calculator):
    panel = calculator()
    twin = panel._repr_mimebundle_()[0]["text/html"]
    assert "exil-result" in twin
    assert "<input" not in twin
    assert "<select" not in twin
    assert twin == calculator()._repr_mimebundle_()[0]["text/html"]


@each_calculator
def test_a_roll_shows_what_its_faces_give(calculator):
    driver = Driver(calculator())
    for button in (name for name in driver.buttons if name.endswith("-lancer") and name in driver.buttons):
        assert driver.press(button).panel.view["html"] == driver.link().panel.view["html"], button
