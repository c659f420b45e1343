"""Exil's exercises, by chapter."""

from exil_core.engine.exercises import Topic
from exil_core.exercises import actions
from exil_core.text import _

TOPICS = {
    "principes": Topic(_("Les principes de base"), [actions.good_faces]),
    "actions": Topic(_("Résoudre une action"), [actions.margin, actions.winner, actions.without_a_die]),
}
