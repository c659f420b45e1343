"""The review page's files: catalogues and reviews out and in, new languages, and the editor's own copy of the rules."""

from dataclasses import replace

from exil_core.text import _, plural, typeset
from exil_widgets.html import macros
from exil_widgets.parts.views import note, verdict
from exil_widgets.review import original
from exil_widgets.review.alignment import aligned
from exil_widgets.review.bench import WHOLE_BOOK, Bench
from exil_widgets.review.original import Original, Section
from exil_widgets.table.desk import Desk, File
from exil_widgets.translation import exchange as carrying
from exil_widgets.translation.editing import start_language
from exil_widgets.translation.shelf import SOURCE


def exchange(desk: Desk, bench: Bench, code: str, domain: str) -> None:
    with desk.group(_("Remettre votre travail"), half=True):
        desk.add(note(_("Un seul fichier porte vos propositions, vos commentaires et vos décisions sur les règles.")))
        if desk.button("relecture", _("Exporter la relecture"), primary=True):
            desk.download(f"exil-relecture-{code}.json", carrying.export_review(code))
    if code != SOURCE:
        with desk.group(_("Travailler dans Poedit ou Weblate"), half=True):
            desk.add(note(_("Le catalogue garde le contexte et les commentaires de chaque passage.")))
            if desk.button("po-livre", _("Exporter tout le livre (PO)")):
                desk.download(f"exil-{code}.po", carrying.export_po(bench.book, code))
            if domain != WHOLE_BOOK and desk.button("po-texte", _("Exporter ce texte (PO)")):
                name = f"exil-{code}-{domain.rpartition('/')[2]}.po"
                desk.download(name, carrying.export_po(bench.book, code, [domain]))
    with desk.group(_("Reprendre un fichier"), half=True):
        desk.add(note(_("Un catalogue PO ou une relecture. Si une traduction est fautive, rien n'est repris.")))
        if file := desk.upload("reprendre", _("Choisir le fichier…"), ".po,.json", carrying.MOST_BYTES):
            _take(desk, bench, file)
        desk.add(*map(note, bench.remarks))
    with desk.group(_("Commencer une langue"), half=True):
        typed = desk.text("code", _("Son code : de, es, pt_BR…"))
        if desk.button("commencer", _("Commencer")):
            desk.store("langue", start_language(typed))
            desk.forget("code", "onglet")


def _take(desk: Desk, bench: Bench, file: File) -> None:
    bench.remarks = []
    if file.name.lower().endswith(".json"):
        received = carrying.import_review(file.content, file.name)
    else:
        received = carrying.import_po(bench.book, file.content, file.name)
    bench.read_again()
    bench.remarks = [str(remark) for remark in received.remarks[: carrying.MOST_LISTED]]
    desk.store("langue", received.code)
    desk.notice = plural("{count} passage repris.", "{count} passages repris.", received.changed)


def own_copy(desk: Desk, bench: Bench) -> None:
    privacy = _(
        "Si vous possédez les règles officielles, chargez-en le texte (.txt ou .md) : ses parties s'afficheront sous "
        "nos titres. Il reste sur cette machine, et n'entre dans aucun export ni aucune épreuve."
    )
    desk.add(note(privacy))
    if file := desk.upload("exemplaire", _("Charger mon exemplaire…"), ".txt,.md,.markdown", original.MOST_BYTES):
        sections = aligned(original.read_sections(file.content, file.name), bench.places)
        _keep(bench, Original(file.name, tuple(sections)))
    if bench.original and desk.button("oublier", _("Retirer mon exemplaire")):
        original.forget_original()
        bench.read_again()
    if copy := original.kept_original():  # not the bench's, which another tab's corrections may have outdated
        _matches(desk, bench, copy)


def sections_beside(bench: Bench, heading: str) -> list[Section]:
    return [section for section in bench.original.sections if section.beside == heading] if bench.original else []


def _matches(desk: Desk, bench: Bench, copy: Original) -> None:
    pages = bench.book.pages
    ours = {place.id: f"{typeset(pages[place.page].title)} › {typeset(place.heading)}" for place in bench.places}
    opened = desk.hidden("partie")
    moved = desk.values.pop("place", None)
    if moved is not None and opened in map(str, range(len(copy.sections))):
        sections = list(copy.sections)
        sections[int(opened)] = replace(sections[int(opened)], beside=moved if moved in ours else "")
        copy = _keep(bench, replace(copy, sections=tuple(sections)))
        desk.notice = _("C'est enregistré.")
    placed = sum(section.beside in ours for section in copy.sections)
    count = _("« {file} » — parties placées : {n} sur {total}.", file=copy.name, n=placed, total=len(copy.sections))
    desk.add(verdict(count, "good"), macros("review/texts.html").matches(copy.sections, ours, opened))


def _keep(bench: Bench, copy: Original) -> Original:
    original.keep_original(copy)
    bench.read_again()
    return copy
