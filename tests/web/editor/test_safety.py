import io
import json

import pytest
from PIL import Image

HERO = "characters: [{system: chop-chop, name: Ada}]\n"


def photo_with_place():
    exif, data = Image.Exif(), io.BytesIO()
    exif[0x010E] = "12 Acacia Avenue"
    Image.new("RGB", (40, 30), "red").save(data, "JPEG", exif=exif)
    return data.getvalue()


@pytest.mark.parametrize("host", ["games.example", "127.0.0.1.games.example", "192.168.1.20:8642"])
def test_only_loopback_names_are_answered(editor, host):
    client = editor(HERO).client
    for path in ("/", "/heroes?file=night.yaml", "/static/editor.js"):
        assert client.get(path, headers={"Host": host}).status_code == 400


@pytest.mark.parametrize("origin", [None, "null", "https://games.example", "http://localhost:9"])
def test_a_change_must_come_from_the_editors_own_page(editor, origin):
    opened = editor(HERO)
    edit = json.dumps({"at": ["title"], "text": "Theirs"})
    headers = {"Origin": origin} if origin else {}
    assert opened.client.post("/heroes?file=night.yaml", data={"edit": edit}, headers=headers).status_code == 403
    assert "title" not in opened.saved()


def test_another_site_may_link_to_the_first_page_and_to_nothing_else(editor):
    client, foreign = editor(HERO).client, {"Sec-Fetch-Site": "cross-site"}
    assert "frame-ancestors 'none'" in client.get("/", headers=foreign).headers["Content-Security-Policy"]
    assert client.get("/kit?file=night.yaml", headers=foreign).status_code == 403


def test_nothing_outside_the_folder_is_opened(editor, write, tmp_path):
    secret = write("system: chop-chop\nname: Secret\n", "secret.yaml")
    write("characters: [../secret.yaml]\n", "games/night.yaml")
    (tmp_path / "games" / "link.yaml").symlink_to(secret)
    opened = type(editor())(tmp_path / "games")
    for name in ("../secret.yaml", str(secret), "link.yaml", "notes.txt", "a\0.yaml"):
        assert opened.get(file=name).status_code == opened.post("/start", file=name).status_code == 400
    assert "Secret" not in opened.client.get("/").text
    assert "is outside the folder" in opened.get().text
    opened.edit("set", "characters", 0, "name", text="Changed")
    opened.edit("save")
    assert "Secret" in secret.read_text()


def test_an_uploaded_photo_is_stored_in_the_folder_with_only_its_pixels(editor):
    opened = editor(HERO)
    opened.edit("set", "characters", 0, "portrait", photo=photo_with_place())
    stored = opened.folder / opened.saved()["characters"][0]["portrait"]
    assert stored.parent == opened.folder / "photos"
    assert Image.open(stored).size == (40, 30)
    assert b"Acacia" not in stored.read_bytes()


def test_an_upload_that_is_no_picture_or_too_big_is_refused(editor):
    opened = editor(HERO)
    assert "not a picture" in opened.trouble(opened.edit("set", "characters", 0, "portrait", photo=b"<svg/>"))
    opened.client.application.config["MAX_CONTENT_LENGTH"] = 1000
    refusal = opened.edit("set", "characters", 0, "portrait", photo=bytes(2000))
    assert (refusal.status_code, opened.trouble(refusal)) == (413, "That is too big. A photo may be up to 80 MB.")
    assert not (opened.folder / "photos").exists()


@pytest.mark.parametrize("step", ["heroes", "cards", "tables", "print"])
def test_text_stays_text(editor, step):
    text = json.dumps("'\"><i>{{ 7*7 }}")
    night = f"""
        title: {text}
        characters: [{{system: chop-chop, name: {text}, skills: [{text}], related: [{text}]}}]
        consequences: {{cards: [{{name: {text}, icon: {text}}}]}}
        tables: [{{name: {text}, rows: [{text}, b]}}]
        """
    page = editor(night, step).get().text
    assert "&lt;i&gt;{{ 7*7 }}" in page
    assert "><i>{{" not in page


@pytest.mark.parametrize("edit", ["", "[]", '{"at": [-9]}', '{"do": "explode", "at": ["title"]}', '{"at": []}'])
def test_an_edit_that_makes_no_sense_is_refused(editor, edit):
    assert editor(HERO).post("/heroes?file=night.yaml", edit=edit).status_code in (400, 409)
