"""How large a roster may be. A campaign keeps within the same limits, so that its export can always be read back."""

from exil_core.engine.errors import ExilError
from exil_core.text import _

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_ROWS = 2000
MOST_COLUMNS = 256
LONGEST_CELL = 10_000


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ExilError(_("Une liste de personnages ne peut dépasser {most} Mo.", most=MOST_MEGABYTES))


def check_rows(count: int, spare: int = 0) -> None:
    """`spare` allows for rows that are not characters."""
    if count > MOST_ROWS + spare:
        raise ExilError(_("Une liste ne peut compter plus de {most} personnages.", most=MOST_ROWS))


def check_columns(count: int) -> None:
    if count > MOST_COLUMNS:
        message = _("Une liste ne peut compter plus de {most} colonnes, Talents et notes compris.", most=MOST_COLUMNS)
        raise ExilError(message)
