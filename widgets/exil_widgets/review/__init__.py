"""For editors and translators: the errata, each passage beside its example, trials of other rules, a copy to print."""
