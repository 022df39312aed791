LONG = "Wobble like a jelly on a plate. " * 25


def lines(problems):
    return [problem.line for problem in problems if "too long" in problem.message]


def test_each_of_two_cards_with_the_same_words_is_blamed_at_its_own_line(check):
    cards = [f"  - {{name: {name}, text: {LONG}}}" for name in ("Jelly", "Trifle", "Trifle")]
    assert lines(check("\n".join(["consequences:", "  cards:", *cards]))) == [3, 4, 5]


def test_the_same_words_are_not_blamed_where_they_fit(check):
    tables = f"tables: [{{name: Puddings, rows: [{LONG}, Pie]}}]"
    assert lines(check(f"{tables}\nconsequences: {{cards: [{{name: Tired, text: {LONG}}}]}}")) == [2]
