"""Each reader's language, and the results that are made ahead for it."""

import os
import subprocess

from exil_core.text.language import FRENCH, Language
from exil_widgets.contents import Book

COOKIE = "exil-lang"
LOW_PRIORITY = 15


class Forerunners:
    """Once for each language, a process that runs the book's pages, so that they open with their results in place."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._processes: dict[str, subprocess.Popen[bytes] | None] = {}

    def start(self, language: Language, first: str = "") -> None:
        if language is FRENCH or language.code in self._processes:
            return
        from exil_widgets.translation.twins import outdated, start_running

        due = sorted(outdated(self._book, language), key=lambda name: name != first)
        process = self._processes[language.code] = start_running(self._book, language, due) if due else None
        if process and hasattr(os, "setpriority"):  # A reader's kernel comes first.
            os.setpriority(os.PRIO_PROCESS, process.pid, max(LOW_PRIORITY, os.getpriority(os.PRIO_PROCESS, 0)))

    def stop(self) -> None:
        for process in filter(None, self._processes.values()):
            process.kill()
            process.wait()
