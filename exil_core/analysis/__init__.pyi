from .duels import duel_grid as duel_grid
from .duels import duel_odds as duel_odds
from .encounters import encounter_odds as encounter_odds
from .line_up import Participant as Participant
from .line_up import Tactics as Tactics
from .strategy import best_play as best_play
from .threats import one_shot_kills as one_shot_kills
