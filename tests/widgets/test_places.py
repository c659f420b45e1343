from exil_core.text import _, phrase
from exil_widgets.parts.views import note


def test_a_name_from_the_data_is_typeset_alone_and_in_a_sentence():
    name = phrase("Revolver d'ordonnance", "weapons")
    assert "Revolver d’ordonnance" in note(name)
    assert "Arme\u00a0: Revolver d’ordonnance" in note(_("Arme : {name}", name=name))
