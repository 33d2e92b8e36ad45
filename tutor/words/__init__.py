"""Every sentence of the product, in English and Spanish."""

from tutor.words.text import Person, Text
from tutor.words.voice import Voice

__all__ = ["Person", "Text", "Voice"]
