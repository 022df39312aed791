"""Plays many rolls on a phone page in one go."""

_ROLLS = """(rolls, read) => rolls.map(([choices, faces]) => {
  for (const [name, value] of Object.entries(choices)) {
    const list = document.querySelector(`select[name=${name}]`);
    if (list) list.value = value;
    else document.querySelector(`[name=${name}][value="${value}"]`).checked = true;
  }
  upcoming = [...faces];
  document.querySelector("main > button").click();
  if (upcoming.length) throw new Error("Too few dice were rolled.");
  return read();
})"""
VERDICTS = "[...document.querySelectorAll('[data-verdict]:not([hidden])')].map((part) => part.dataset.verdict)"
ANSWER = "document.querySelector('.answer .result').textContent.trim()"


def after_each(phone, rolls, read=VERDICTS):
    """Each roll is the choices to make and the faces that come up. `read` is JavaScript."""
    return phone.evaluate(f"(rolls) => ({_ROLLS})(rolls, () => {read})", [[one, list(faces)] for one, faces in rolls])


def at_random(phone, presses, read):
    return after_each(phone, [({}, ())] * presses, read)
