"""What Zeppelin Duel prints."""
