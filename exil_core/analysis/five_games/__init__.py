"""The five games side by side. Only the closing chapter imports this: it loads every companion."""
