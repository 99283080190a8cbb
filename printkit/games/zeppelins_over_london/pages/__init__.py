"""What Zeppelins Over London prints: a module for each part, and the figures that they share."""
