"""Where a user's own files live."""

from pathlib import Path

import platformdirs

CAMPAIGN_VARIABLE = "EXIL_CAMPAIGN"  # how `exil --campaign` reaches its kernels
LINK_VARIABLE = "EXIL_LINK"  # in a player's kernel alone: the secret of their link


def user_folder() -> Path:
    return platformdirs.user_data_path("exil", appauthor=False, ensure_exists=True)


def scratch_environment(folder: Path) -> dict[str, str]:
    """The variables that move a process's user folders under `folder`, on every system."""
    names = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "IPYTHONDIR")
    return dict.fromkeys(names, str(folder)) | {CAMPAIGN_VARIABLE: ""}
