"""What readers see of the rules: calculators, dashboards, and the commands that serve them."""

import sys

# Under nbformat and Jupyter, jsonschema takes this module if it can, for a format that neither of them checks.
# It builds its grammars as it is imported, which takes longer than all the rest of a command's start.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
