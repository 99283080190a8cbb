"""Measures finished PDFs. It shares no geometry, drawing or layout code with what made them."""

from printkit.verify.api import verify_scale
from printkit.verify.results import Check, Verdict

__all__ = ["Check", "Verdict", "verify_scale"]
