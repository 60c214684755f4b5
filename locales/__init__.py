"""Everything that differs by language. A language is a folder here."""
