"""Links from a widget's HTML to the book's pages."""

from urllib.parse import urlencode


def page_url(page: str, **query: object) -> str:
    """Link to `page` ("regles/contact", or "regles/contact#anchor") from any page one folder deep."""
    name, mark, anchor = page.partition("#")
    return f"../{name}.ipynb{'?' if query else ''}{urlencode(query)}{mark}{anchor}"
