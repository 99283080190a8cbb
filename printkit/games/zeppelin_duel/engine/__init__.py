"""The rules of Zeppelin Duel: every number, the exact odds and the checks. Draws nothing."""
