"""The volume's tables, rulings and exercises."""

from exil_core.companions.aura.exercises import TOPICS
from exil_core.companions.aura.rulebook import Rulebook
from exil_core.text import _
from exil_widgets.learn.drills import drill
from exil_widgets.parts.blocks import Chapter

_AURA = Chapter(Rulebook)
table, rulings = _AURA.table, _AURA.rulings
practice = drill("aura-exercices", _("À vous de jouer"), TOPICS, Rulebook, game="aura")
