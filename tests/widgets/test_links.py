from exil_widgets.links import page_url


def test_page_url():
    assert page_url("regles/contact") == "../regles/contact.ipynb"
    assert (
        page_url("regles/tir#visee", **{"tir.arme": "Arc & é"}) == "../regles/tir.ipynb?tir.arme=Arc+%26+%C3%A9#visee"
    )
