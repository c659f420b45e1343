"""What the `exil` command does, apart from serving and building. `exil_widgets.cli` assembles it."""
