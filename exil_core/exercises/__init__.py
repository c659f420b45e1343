"""Exil's exercises, by chapter."""

from exil_core.engine.exercises import Topic
from exil_core.exercises import actions, advanced_actions, aftermath, convalescence, health, melee, shooting
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _

TOPICS: dict[str, Topic[Rulebook]] = {
    "principes": Topic(_("Les principes de base"), [actions.good_faces]),
    "actions": Topic(_("Résoudre une action"), [actions.margin, actions.winner, actions.without_a_die]),
    "actions-avancees": Topic(
        _("Actions avancées"),
        [advanced_actions.minimum_margin, advanced_actions.third_try, advanced_actions.pooled_margins],
    ),
    "contact": Topic(
        _("Le combat au contact"),
        [melee.defended_blow, melee.undefended_blow, melee.combat_potential, melee.who_strikes_first],
    ),
    "tir": Topic(_("Le combat à distance"), [shooting.shot_threshold, shooting.shot_damage]),
    "combat-avance": Topic(_("Le combat avancé"), [melee.strong_blow, melee.called_blow]),
    "armes": Topic(_("Armes et protections"), [melee.armoured_blow]),
    "sante": Topic(_("Santé et blessures"), [health.wound_penalty, health.wounded_roll, health.shock]),
    "maladies": Topic(_("Maladies, poisons et accidents"), [convalescence.fever, health.falling]),
    "soins": Topic(_("Soins et guérison"), [health.care_target, convalescence.recovery]),
    "experience": Topic(_("L'expérience"), [aftermath.price_of_levels]),
    "detachement": Topic(_("Le Détachement"), [aftermath.reaction, aftermath.absence]),
}
