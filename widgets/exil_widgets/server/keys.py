"""The secret that lets a browser in. It is kept, so that an open tab outlives a restart of the server."""

import hmac
import secrets
from tempfile import NamedTemporaryFile

from exil_widgets.folders import user_folder


def stored_token() -> str:
    path = user_folder() / "token"
    if not path.exists():
        with NamedTemporaryFile(dir=path.parent, delete=False) as draft:  # readable by its owner alone
            draft.write(secrets.token_bytes(32))
        (path.parent / draft.name).replace(path)
    return path.read_bytes().hex()[:48] or secrets.token_hex(24)


def cookie_secret(token: str) -> bytes:
    """Derived from the token, so that a new token also ends the cookies of the old one."""
    return hmac.digest(token.encode(), b"cookie", "sha256")
