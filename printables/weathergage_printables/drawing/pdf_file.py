"""ReportLab's canvas, for a pen that writes its own operators and keeps its stamps as forms.

ReportLab formats a dictionary token by token, which was a good part of the time to print a fleet. So those of which
there are many, a page's resources and a form's heading, are written here in one piece.
"""

import zlib
from collections.abc import Iterable
from typing import IO, Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFObject, PDFObjectReference, xObjectName
from reportlab.pdfgen.canvas import Canvas

from .fonts import face_font

# Text-safe streams are a quarter larger, and slower to write.
rl_config.useA85 = 0


class _QuickDeflate:
    """The lightest compression. ReportLab's own filter is slower, for a file that is only somewhat smaller."""

    pdfname = "FlateDecode"

    @staticmethod
    def encode(content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, 1)


class _Form(PDFObject):
    def __init__(self, operators: str, resources: bytes) -> None:
        self._content, self._resources = _QuickDeflate.encode(operators), resources

    def format(self, _document: Any) -> bytes:
        kind = b"/Type /XObject /Subtype /Form /BBox [-6000 -6000 6000 6000] /Filter /FlateDecode"
        heading = b"<< %b /Length %d /Resources %b >>" % (kind, len(self._content), self._resources)
        return b"%b\nstream\n%b\nendstream\n" % (heading, self._content)


class PdfFile(Canvas):
    _doc: Any
    _formsinuse: list[str]

    def __init__(self, output: IO[bytes], title: str, lang: str) -> None:
        # Named, or else every page would call for a Helvetica that is not embedded.
        first_font: Any = face_font("sans").fontName
        super().__init__(output, invariant=1, pageCompression=0, initialFontName=first_font, lang=lang)
        self._doc.defaultStreamFilters = [_QuickDeflate]
        self._entries: dict[str, bytes] = {}
        self.setTitle(title)
        self.setAuthor("Weathergage")
        self.setCreator("Weathergage")

    def add_form(self, name: str, operators: str, forms: Iterable[str]) -> str:
        """Keep some operators, which call for those other `forms`. It gives the operator that draws them."""
        self._doc.addForm(name, _Form(operators, self._resources(forms)))
        return f"/{xObjectName(name)} Do"

    def _setXObjects(self, page: Any) -> None:
        # A page lists only what it draws, so that one cut out of the GM's kit takes no secret with it.
        page.Resources, page.Trans = self._resources(self._formsinuse), None

    def _resources(self, forms: Iterable[str]) -> bytes:
        entries = b" ".join([self._entries.get(name) or self._entry(name) for name in dict.fromkeys(forms)])
        return b"<< /Font %b /XObject << %b >> >>" % (self._reference(BasicFonts), entries)

    def _entry(self, form: str) -> bytes:
        name = xObjectName(form)
        return self._entries.setdefault(form, b"/%b %b" % (name.encode(), self._reference(name)))

    def _reference(self, name: str) -> bytes:
        written: bytes = PDFObjectReference(name).format(self._doc)
        return written
