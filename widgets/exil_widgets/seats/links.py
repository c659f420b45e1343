"""Where a campaign's links are kept, and what they look like."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from exil_core.campaign.seats.lobby import Lobby
from exil_widgets.folders import user_folder

SHARE_VARIABLE = "EXIL_SHARE"  # tells the game master's kernels where the players' server is
DOOR = "/place/"
SEAT_PAGE, SCREEN_PAGE, SHARING_PAGE = "table/place", "table/second-ecran", "table/partage"


@cache
def lobby_of(campaign: Path) -> Lobby:
    name = sha256(bytes(campaign.resolve())).hexdigest()[:16]
    return Lobby(user_folder() / "partage" / f"{name}.sqlite")
