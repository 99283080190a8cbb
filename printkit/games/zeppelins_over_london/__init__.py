"""Zeppelins Over London."""
