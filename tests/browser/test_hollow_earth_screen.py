"""The Hollow Earth screen, at the table and on paper."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.thorough
def test_the_tables_follow_the_controls_and_print_on_three_sheets(open_page):
    page = open_page("compagnons/hollow-earth-ecran")
    leaf = page.get_by_role("region", name="Le combat")
    leaf.locator('[name="couvert"]').select_option("major")
    expect(leaf.locator(".exil-leaf .exil-marked").last).to_contain_text("Presque entier")
    expect(leaf.locator(".exil-trace")).to_contain_text("+4, soit 8")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 3
