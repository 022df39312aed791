from printgen.kit.typesetting import in_batches
from printgen.render.flow.page import FlowPage


def test_long_pages_go_to_weasyprint_a_few_at_a_time():
    pages = [FlowPage("page.html", {}, weight) for weight in (5, 5, 5, 5, 40, 1, 1)]
    assert [[page.weight for page in batch] for batch in in_batches(pages)] == [[5, 5, 5], [5], [40], [1, 1]]
