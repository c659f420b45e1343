from playwright.sync_api import expect


def test_lab_opens_the_users_copy_with_the_books_styles(start_server, new_page):
    server = start_server("lab")
    page = new_page()
    page.goto(server.address)
    expect(page.locator(".jp-Notebook h1")).to_contain_text("Exil", timeout=60_000)
    expect(page.get_by_role("menuitem", name="Fichier")).to_be_visible()
    assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--exil-paper')")
    assert (server.home / "exil/livre/regles/actions.ipynb").exists()
    assert server.errors == ""
