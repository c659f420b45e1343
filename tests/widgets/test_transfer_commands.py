import os

import pytest
from click.testing import CliRunner

from exil_core import Character, ExilError, Weapon
from exil_core.campaign import Campaign, dump, house, party
from exil_core.campaign.downtime.infirmary import wound
from exil_core.campaign.sample import sample_campaign, sample_fight
from exil_core.campaign.transfer import import_bytes
from exil_widgets.cli import main
from tests.driver import plain

ROSTER = "Ma bande\nNom;Physique;Médecin;Joueur\nÉloïse;Faible;9,0;Anaïs\nGaspard;bon;;\n"


@pytest.fixture
def exil(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bande.csv").write_text(ROSTER, encoding="cp1252")

    def run(command, file, campaign="a.exil", status=0):
        result = CliRunner().invoke(main, [command, file, "--campaign", campaign], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return plain(result.output)

    return run


def test_importing_twice_adds_and_heals_nobody(exil):
    assert "Nouveaux : Éloïse et Gaspard. Colonnes lues comme Talents : Médecin." in exil("import", "bande.csv")
    campaign = Campaign("a.exil")
    campaign.act(wound, 1, 5)
    assert "sans changement : 2" in exil("import", "bande.csv")
    assert not campaign.refresh()
    assert [(one.name, one.character.pds) for one in campaign.state.characters] == [("Éloïse", 11), ("Gaspard", None)]
    campaign.undo()
    campaign.undo()
    assert not campaign.state.characters


def test_a_roster_may_be_in_the_words_of_the_english_edition(exil, tmp_path):
    roster = "Name,Physique,Adaptability,Weapon,Detachment,Fencer,HP\nAda,Poor,Good,Rapier,2,9,3\n"
    (tmp_path / "bande.csv").write_text(roster, encoding="utf-8")
    assert "Talents : Escrimeur." in exil("import", "bande.csv")
    assert Campaign("a.exil").state.characters[0].character == Character(
        "Ada", {"Escrimeur": 9}, physique="Fai", adaptability="Bon", weapon="Rapière", detachment=2, player=True
    )


def test_a_bad_file_imports_nothing(exil, tmp_path):
    (tmp_path / "bande.csv").write_text(ROSTER + "Zoé;Bom;;", encoding="utf-8")
    assert "Ligne 5, colonne B (Physique)" in exil("import", "bande.csv", status=1)
    assert "Impossible de lire" in exil("import", "absent.csv", status=1)
    assert not (tmp_path / "a.exil").exists()


@pytest.mark.parametrize("file", ["liste.csv", "liste.XLSX"])
def test_a_roster_moves_to_another_campaign(exil, file):
    campaign = sample_campaign(Campaign("a.exil"))
    campaign.act(house.define, Weapon(name="Pic", talent="Mineur", lethality=4))
    campaign.act(party.add_character, Character("Rhys", weapon="Pic", rules=campaign.state.rules), {"Âge": "34"})
    exil("export", file)
    assert "Ajouts : 0 ; mises à jour : 0" in exil("import", file)
    exil("import", file, "b.exil")
    other = Campaign("b.exil").state
    assert (other.characters, other.shelf) == (campaign.state.characters, campaign.state.shelf)


def test_a_whole_campaign_is_restored(exil):
    import_bytes(Campaign("a.exil"), "x.json", dump(fight := sample_fight()))
    exil("export", "tout.json")
    exil("import", "bande.csv", "b.exil")
    assert "conservée dans" in exil("import", "tout.json", "b.exil")
    assert (Campaign("b.exil").state, Campaign("b.exil").undoable) == (fight.state, fight.undoable)


def test_an_export_destroys_nothing(exil, tmp_path, monkeypatch):
    exil("import", "bande.csv", "campagne.json")
    (tmp_path / "lien.csv").symlink_to("campagne.json")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "est une campagne" in exil("export", "campagne.json", "campagne.json", status=1)
    assert "est une campagne" in exil("export", "lien.csv", "campagne.json", status=1)
    assert "pas de campagne" in exil("export", "bande.csv", "faute.exil", status=1)
    assert "doit finir par" in exil("export", "bande.ods", "campagne.json", status=1)

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    assert "bande.csv" in exil("export", "bande.csv", "campagne.json", status=1)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_campaign_cannot_outgrow_its_roster():
    campaign = Campaign()
    import_bytes(campaign, "foule.csv", ("Nom\n" + "".join(f"N{index}\n" for index in range(1999))).encode())
    with pytest.raises(ExilError, match="personnages"):
        campaign.act(party.copy_character, 1, 2)
    with pytest.raises(ExilError, match="personnages"):
        import_bytes(campaign, "suite.csv", b"Nom\nA\nB")
    with pytest.raises(ExilError, match="colonnes"):
        campaign.act(party.edit_character, 1, talents={f"T{index}": 1 for index in range(250)})
    assert len(campaign.state.characters) == 1999
