"""Every sentence of the product, with a folder for each language."""

from tutor.words.text import Person, Text
from tutor.words.voice import Voice

__all__ = ["Person", "Text", "Voice"]
