"""The game master's dashboards."""
