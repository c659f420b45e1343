"""What an editor has decided about the rules. Decisions belong to no language, and travel in every review file."""

import json
from dataclasses import asdict, dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from exil_core.engine.errors import ExilError
from exil_core.engine.files import Strict, validated
from exil_core.engine.rulings import SwitchValue
from exil_core.text import Text, _
from exil_widgets.folders import user_folder
from exil_widgets.translation.shelf import write_together


@dataclass(frozen=True, kw_only=True)
class Decision(Strict):
    """`switches` and `figures` are the values chosen, as a Rulebook takes them; `examples` are those that moved."""

    version: int = 1
    when: str
    author: str
    reason: str
    choice: str
    switches: dict[str, SwitchValue]
    figures: dict[str, SwitchValue]
    examples: tuple[str, ...]

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.when).timestamp()  # refuses what is no date

    @property
    def summary(self) -> Text:
        said = {"author": self.author, "choice": self.choice, "reason": self.reason}
        return _("Décision de {author}, {day}. {choice} Motif : {reason}", day=self.when[:10], **said)


def decisions() -> list[Decision]:
    """Oldest first, whatever the time zones."""
    return sorted(map(_read, _folder().glob("*.json")), key=lambda one: datetime.fromisoformat(one.when).timestamp())


def record(*taken: Decision) -> None:
    """Each is a file named after its contents, so that two tabs, or a review taken twice, neither lose nor repeat."""
    bodies = [json.dumps(asdict(decision), sort_keys=True).encode() for decision in taken]
    write_together({_folder() / f"{sha256(body).hexdigest()[:16]}.json": body for body in bodies})


def _folder() -> Path:
    return user_folder() / "relecture" / "decisions"


def _read(path: Path) -> Decision:
    try:
        return validated(Decision, json.loads(path.read_bytes()), str(path))
    except (OSError, ValueError) as error:
        raise ExilError(_("Votre relecture, « {file} », est abîmée ou inaccessible.", file=path)) from error
