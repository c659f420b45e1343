"""Scripts, styles and fonts, compressed once and off the loop that carries the widgets' messages."""

import asyncio
import gzip
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tornado.web import HTTPError

from exil_widgets.server.handlers import Guarded

# Listed here, because the system's own table is wrong about scripts on some Windows machines.
KINDS = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class Asset(Guarded):
    """A file of the first folder that has it."""

    lasting = frozenset({".woff2"})

    def initialize(self, folders: Sequence[str | Path]) -> None:
        self.folders = [Path(folder) for folder in folders]

    async def get(self, name: str) -> None:
        path = self._find(Path(name))
        content, compressed = await asyncio.to_thread(_read, path, path.stat().st_mtime_ns)
        if path.suffix in self.lasting:
            self.set_header("Cache-Control", "private, max-age=31536000, immutable")
        self.send(content, KINDS[path.suffix], compressed)

    def _find(self, name: Path) -> Path:
        if name.suffix in KINDS and not name.anchor and ".." not in name.parts:
            for folder in self.folders:
                if (folder / name).is_file():
                    return folder / name
        raise HTTPError(404)


class VersionedAsset(Asset):
    """A file whose address changes with its content."""

    lasting = frozenset(KINDS)


@lru_cache(maxsize=256)
def _read(path: Path, _modified: int) -> tuple[bytes, bytes]:
    content = path.read_bytes()
    return content, gzip.compress(content, compresslevel=6, mtime=0)
