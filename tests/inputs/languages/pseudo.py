"""A made-up language in which every vowel has an accent, so that any English left on a page stands out."""

import re

from babel.messages.catalog import Catalog

from printgen.inputs.languages.language import Language
from scripts.languages import english, needs_context, po_file

CODE = "eo"
_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")


def accented(text):
    """Dice become W6 and so on, as in German."""
    parts = re.split(r"(\{\w+\})", re.sub(r"\bd(?=[0-9{])", "W", text))
    return "".join(part if part.startswith("{") else part.translate(_ACCENTS) for part in parts)


def pseudo_language(folder):
    for name, lines in english().items():
        catalogue = Catalog(CODE)
        for line in lines:
            context = line.way if needs_context(name, line) else None
            if line.plural:
                catalogue.add(
                    (line.english, line.plural), (accented(line.english), accented(line.plural)), context=context
                )
            else:
                catalogue.add(line.english, accented(line.english), context=context)
        path = folder / f"{name}.po"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(po_file(name, catalogue))
    return Language(CODE, folder)
