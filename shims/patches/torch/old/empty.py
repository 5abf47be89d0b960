"""The contents of a removed module whose names all have rows of their own."""
