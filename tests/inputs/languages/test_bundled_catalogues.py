"""Every language that has a folder is complete and up to date. `make languages` says what is left to do."""

import re

import pytest

from printgen.inputs.languages.catalogue import fault, forms, message_for
from printgen.inputs.languages.language import languages
from scripts.languages import catalogues_in, english, singular

FOLDERS = [language.folder for language in languages().values() if language.folder]


@pytest.fixture(scope="module", params=FOLDERS, ids=lambda folder: folder.name)
def catalogues(request):
    return catalogues_in(request.param)


def test_there_is_a_catalogue_for_each_english_file_and_no_other(catalogues):
    assert sorted(catalogues) == sorted(english())


def test_every_line_is_translated_with_its_placeholders(catalogues):
    faults = []
    for name, catalogue in catalogues.items():
        for line in english().get(name, ()):
            message = message_for(catalogue, line)
            why = fault(line, forms(message)) if message and not message.fuzzy else "it is not translated"
            faults += [f"{name}: {line.english}: {why}"] if why else []
    assert faults == []


def test_no_entry_has_outlived_its_english(catalogues):
    stale = []
    for name, catalogue in catalogues.items():
        lines = english().get(name, ())
        wanted = {(line.english, line.plural, context) for line in lines for context in (None, line.way)}
        for message in filter(lambda message: message.id, catalogue):
            plural = message.id[1] if message.pluralizable else None
            stale += [] if (singular(message), plural, message.context) in wanted else [f"{name}: {message.id}"]
        stale += [f"{name}: {key}" for key in catalogue.obsolete]
    assert stale == []


def test_no_card_under_a_childs_picture_likens_them_to_an_ape_or_a_hippo(catalogues):
    hurtful = re.compile(r"\b(ape|monkey|baboon|affen?|pavian|nilpferd|monos?|singes?|babouin|gorill|hip+op)", re.I)
    cards = [message for message in catalogues["content/sips"] if "deck." in str(message.locations)]
    assert len(cards) > 40
    assert [card.string for card in cards if hurtful.search(f"{card.id} {card.string}")] == []
