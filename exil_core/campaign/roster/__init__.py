"""A roster: a spreadsheet with a row for each character."""
