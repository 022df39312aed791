import pytest

from printgen.inputs.names import file_stem


@pytest.mark.parametrize(
    ("name", "stem"),
    [("Cousin Ada", "cousin-ada"), ("प्रिया", "प्रिया"), ("Νίκος", "νίκος"), ("../R&D ❤️", "r-d"), ("🦄", "character")],
)
def test_a_file_is_named_with_the_whole_words_of_a_name(name, stem):
    assert file_stem(name) == stem
