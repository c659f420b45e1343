"""The rules of Exil, a module for each subject."""
