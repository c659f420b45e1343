"""Exil's exercises."""

from exil_core.engine.exercises import Topic
from exil_core.exercises import TOPICS
from exil_core.text import _
from exil_widgets.learn.drills import drill
from exil_widgets.parts.panel import Panel
from exil_widgets.table_rules import table_rules

practice = drill("exercices", _("À vous de jouer"), TOPICS, table_rules, game="exil")

_EXERCISES = {one.key: one for topic in TOPICS.values() for one in topic.exercises}


def quiz(*keys: str) -> Panel:
    """A lesson's own exercises, by key."""
    topic = Topic(practice.title, [_EXERCISES[key] for key in keys])
    return drill("question", practice.title, {"": topic}, table_rules, game="exil")()
