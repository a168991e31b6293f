"""A whole campaign as one file: gzipped JSON, a record a line, so that neither end holds it all unpacked."""

from .reading import import_whole
from .writing import export

__all__ = ["export", "import_whole"]
