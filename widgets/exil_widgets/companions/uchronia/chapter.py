"""The tables, examples, rulings and exercises of Uchronia's chapters."""

from exil_core.companions.uchronia import Rulebook
from exil_core.companions.uchronia.exercises import TOPICS
from exil_core.text import _
from exil_widgets.learn.drills import drill
from exil_widgets.parts.blocks import Chapter

_UCHRONIA = Chapter(Rulebook)
table, example, rulings = _UCHRONIA.table, _UCHRONIA.example, _UCHRONIA.rulings

practice = drill("uchronia-exercices", _("À vous de jouer"), TOPICS, Rulebook, game="uchronia")
