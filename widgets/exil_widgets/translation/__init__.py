"""The gettext workflow: what there is to translate, its catalogues, their checks, and a reviewer's changes.

A French page imports only `shelf` and `scopes`. See docs/translation.md.
"""
