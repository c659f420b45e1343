"""The live book: Voilà's kernels and widgets behind our own pages."""
