"""The one kernel that runs the book: this installation's Python, whatever kernels the user has."""

import sys
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

KERNELSPEC = {"name": "python3", "display_name": "Python 3", "language": "python"}
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class OwnPython(KernelSpecManager):
    def find_kernel_specs(self) -> dict[str, str]:
        return {KERNELSPEC["name"]: ""}

    def get_kernel_spec(self, kernel_name: str, *_args: Any, **_kwargs: Any) -> KernelSpec:
        launch = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        quiet = ["--HistoryManager.enabled=False", "--log-level=ERROR"]
        return KernelSpec(argv=launch + quiet, **KERNELSPEC)
