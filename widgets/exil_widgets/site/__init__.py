"""The static site: Jupyter Book's pages, set in the same shell as the live ones."""
