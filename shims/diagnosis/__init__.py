"""Matches errors to patches, and gives the advice at exit."""
