"""The calculators of the Exil chapters, a module for each subject."""
