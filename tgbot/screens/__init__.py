"""Pure functions from a view and a language to text, keyboards and pictures."""
