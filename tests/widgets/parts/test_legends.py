"""What charts and tables say in words, and how their figures line up."""

import re

from exil_core.text import percent
from exil_widgets.parts.charts import Bar, Series, bars, histogram, lines
from exil_widgets.parts.views import grid


def test_a_marked_column_is_named():
    chances = {1: 0.25, 2: 0.75}
    assert histogram("Dés", chances, "Succès", marked=2).striptags().endswith("Ce jet : 2")
    assert "Ce jet" not in histogram("Dés", chances, "Succès", marked=3)


def test_long_labels_stand_further_apart():
    chart = histogram("Marges", dict.fromkeys(range(-12, 11), 0.04), "Marge")
    assert re.findall("<span>(.*?)</span>", chart) == ["−10", "−5", "0", "5", "10"]


def test_a_lone_line_does_not_repeat_the_title():
    assert lines("Souffle", [1, 2], [Series("Souffle", [1, 0])], "Tour").striptags().count("Souffle") == 1
    assert "Apnée" in lines("Souffle", [1, 2], [Series("Apnée", [1, 0])], "Tour")


def test_a_line_on_the_axis_is_said_to_be_nil():
    series = [Series("Mourir", [0, 0]), Series("Premier", [0, 0], upper=[0, 1])]
    assert lines("Tour", [1, 2], series, "Poff", show=percent).striptags().endswith("Mourir : toujours 0 %Premier")


def test_a_column_has_one_number_of_decimals():
    table = grid(["Nom", "Moyenne", "Rang"], [["1", 5, 1], ["1,5", 5.19, 2], ["2", "−4,5", 3], ["3", "—", 4]])
    assert re.findall("<td>(.*?)</td>", table) == ["5,00", "1", "5,19", "2", "−4,50", "3", "—", "4"]
    assert '"row">1<' in table
    assert grid(["Nom", "Chance"], [["a", percent(0.5)], ["b", percent(1 / 8)]]).striptags().endswith("a50,0 % b12,5 %")
    assert re.findall("<b>(.*?)</b>", bars("Armes", [Bar("a", 5, "5"), Bar("b", 4.5, "4,5")])) == ["5,0", "4,5"]
