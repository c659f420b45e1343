"""Exil's exercises."""

from exil_core.exercises import TOPICS
from exil_core.text import _
from exil_widgets.learn.drills import drill
from exil_widgets.table_rules import table_rules

practice = drill("exercices", _("À vous de jouer"), TOPICS, table_rules, game="exil")
