"""From an empty profile through three weeks. Starting Python is slow, so each browser has one long visit."""

import io
import re

import openpyxl
import pytest
import yaml
from PIL import Image
from playwright.sync_api import TimeoutError as PageTimeoutError
from playwright.sync_api import expect

import printgen
from tests.in_browser.family import HOME_ADDRESS, is_among, phone_photo, unzipped, zipped
from tests.pdfs import Pdf
from tests.web.editor.firefox import eventually, firefox
from website.build import WORKER

PATIENCE = 120_000  # milliseconds
PHONE, LAPTOP = {"width": 380, "height": 700}, {"width": 1100, "height": 700}
PREVIEWS = "*/preview?*"
SETTLED = "#editor[aria-busy=false]"


class Visit:
    """A family's visits in Chromium. It notes every request, the service worker's too, and every script's error."""

    def __init__(self, context, host, folder):
        self.context, self.host, self.folder = context, host, folder
        self.requests, self.errors = [], []
        context.set_default_timeout(PATIENCE)
        context.on("request", lambda request: self.requests.append(request.url))
        context.on("weberror", lambda error: self.errors.append(error.error))
        self.page = context.new_page()
        self._network = context.new_cdp_session(self.page)
        self._network.send("Network.enable")
        self.skip(PREVIEWS)

    def skip(self, *addresses):
        """For speed, the page loads neither these nor the editor's little pictures."""
        icons = ["*/icon.svg*", "*/figure/*", "*/art/*", "*/dice/*"]
        self._network.send("Network.setBlockedURLs", {"urls": [*icons, *addresses]})

    def stop_the_worker(self):
        """Chromium does this to an idle one, but not while a test is attached to it."""
        self._network.send("ServiceWorker.enable")
        self._network.send("ServiceWorker.stopAllWorkers")

    def has_picture(self, selector, width):
        picture = self.page.locator(selector).first
        expect(picture).to_have_js_property("naturalWidth", width, timeout=PATIENCE)

    def see(self, selector, words, page=None):
        expect((page or self.page).locator(selector).first).to_contain_text(words, timeout=PATIENCE)

    def step(self, name):
        self.page.click(f"{SETTLED} .steps [href*='/{name}?']")
        self.page.wait_for_selector(f"{SETTLED} #step-{name}")

    def choose(self, selector, name, data):
        self.page.locator(selector).first.set_input_files({"name": name, "mimeType": "", "buffer": data})

    def download(self, selector, name):
        with self.page.expect_download() as download:
            self.page.click(selector)
        download.value.save_as(self.folder / name)
        return self.folder / name

    def kit(self, name):
        return Pdf(self.download(f"{SETTLED} main .grand[data-download]", name))

    def backup(self, name):
        """Saves a backup from the offer after a download, and unpacks it into a folder."""
        files = unzipped(self.download("dialog [data-backup]", f"{name}.zip").read_bytes())
        for path, data in files.items():
            (self.folder / name / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name / path).write_bytes(data)
        return self.folder / name

    @property
    def file(self):
        return re.search(r"file=([^&]+)", self.page.url)[1]

    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]


def test_three_weeks_in_chromium_on_a_phone_and_then_a_laptop(browser, host, built, tmp_path, run):
    with browser.new_context(viewport=PHONE, has_touch=True, reduced_motion="reduce", locale="en-GB") as context:
        visit = Visit(context, host, tmp_path)
        names_are_taken_while_python_loads(visit)
        host.is_reachable = False
        the_first_kit_is_the_commands(visit)
        address = the_grown_ups_pages_print(visit)
        a_code_from_them_rolls(visit, address)
        ending = the_story_is_played_by_tapping(visit)
        visit.page.set_viewport_size(LAPTOP)
        week_two_has_a_photo_and_a_spreadsheet(visit, ending)
        two_tabs_share_the_work(visit)
        a_full_store_refuses_and_loses_nothing(visit)
        host.is_reachable = True
        a_new_version_keeps_everything(visit, built)
        week_three_is_in_german_with_a_ship(visit)
        the_commands_folder_comes_back(visit, run)
    assert visit.errors == []
    assert [url for url in visit.requests if not url.removeprefix("blob:").startswith(host.origin)] == []
    assert [asked for asked in host.asked if not asked.startswith("GET") or re.search("Ida|yaml|#", asked)] == []


def names_are_taken_while_python_loads(visit):
    page = visit.page
    page.goto(visit.host.address)
    page.fill("[name=child]", "Ida")
    page.fill("[name=child]:nth-child(2)", "Zoë")
    page.tap("[name=world][value=space]")
    page.tap(".first .grand")
    visit.see("#status", "Getting ready")
    page.wait_for_selector("#step-print")
    assert visit.fits_the_screen()


def the_first_kit_is_the_commands(visit):
    kit = visit.kit("first.pdf")
    night = visit.backup("one") / visit.file
    made = printgen.build(night, output=visit.folder / "command", website=visit.host.address)
    drawn = [Pdf(path) for path in made.files if path.stem not in ("kit", "guide", "tables")]
    assert len(kit.pages) == sum(len(part.pages) for part in drawn)
    assert is_among(kit.pages, made.files[0])
    assert kit.pages[0].size == pytest.approx((210, 297), abs=0.01)
    assert "Zoë" in kit.text


def the_grown_ups_pages_print(visit):
    visit.page.tap("dialog [data-grown-up]")
    visit.page.wait_for_selector("#print:enabled")
    visit.page.pdf(path=visit.folder / "grown-up.pdf", prefer_css_page_size=True)
    printed = Pdf(visit.folder / "grown-up.pdf")
    counted = re.findall(r"(?:guide|tables)=(\d+)", visit.page.get_attribute("#contents img", "src"))
    assert len(printed.pages) == sum(map(int, counted))
    assert printed.pages[0].size == pytest.approx((210, 297), abs=0.5)
    assert "Zoë" in printed.text
    assert "headers and footers" not in printed.text
    visit.page.tap(".toolbar a")
    return next(code for page in Pdf(visit.folder / "first.pdf").pages for code in page.codes())


def a_code_from_them_rolls(visit, address):
    assert address.startswith(f"{visit.host.address}roll/#")
    with visit.context.new_page() as phone:
        phone.goto(address)
        phone.tap("button")
        result = phone.inner_text("[aria-current=true] bdi")
        visit.see(".answer", result, phone)
    assert result in Pdf(visit.folder / "command" / "tables.pdf").text


def the_story_is_played_by_tapping(visit):
    """Every task works, so they earn the best ending."""
    page, scenes = visit.page, []
    page.tap("[data-storybook]")
    page.wait_for_selector("#back:disabled")
    while page.is_visible("#next"):
        page.locator("#next").dispatch_event("click")
        scenes += page.locator(".scene:visible").all_inner_texts()
        for side in page.locator("[data-for=side]:visible").all()[-1:]:
            page.locator("#next").dispatch_event("click")  # it waits for their choice
            side.tap()
        expect(page.locator("[data-outcome]:visible")).to_have_count(0)
        for yes in page.locator("[data-for=yes]:visible").all():
            yes.tap()
        assert visit.fits_the_screen()
    assert len(scenes) == len(set(scenes)) > 4
    tokens = int(page.inner_text("#tokens"))
    page.reload()
    expect(page.locator(".taps button:visible").first).to_have_class("earned")
    assert int(page.inner_text("#tokens")) == tokens > 4
    page.tap(".earned")
    visit.see("#remembered", "will remember")
    return page.get_attribute(".earned", "data-for")


def week_two_has_a_photo_and_a_spreadsheet(visit, ending):
    page = visit.page
    page.goto(visit.host.address)
    page.get_by_role("button", name="Start week 2").click()
    visit.step("heroes")
    visit.choose(".photo input", "drawing.svg", b'<svg xmlns="http://www.w3.org/2000/svg"/>')
    visit.see("#trouble", "Save it as a JPEG or a PNG")
    visit.choose(".photo input", "Ida at home.jpg", phone_photo())
    page.wait_for_selector(".photo img[src*='/photo?']")
    visit.step("decks")
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Text"], ["Golden sock 🧑‍🚀", "It smells of cheese"]):
        workbook.active.append(row)
    workbook.save(file)
    visit.choose("main .upload input", "Treasure.xlsx", file.getvalue())
    visit.step("print")
    kit = visit.kit("second.pdf")
    assert "smells of cheese" in kit.text
    folder = visit.backup("two")
    (stored,) = folder.glob("photos/*")
    photo = Image.open(stored)
    assert (photo.size, photo.getpixel((400, 100))[0] > 200, dict(photo.getexif())) == ((886, 1181), True, {})
    assert HOME_ADDRESS not in stored.read_bytes()
    assert stored.read_bytes() in (visit.folder / "second.pdf").read_bytes()
    (journal,) = folder.glob("*journal*")
    assert yaml.safe_load(journal.read_bytes())["weeks"][0]["ending"] == ending
    page.click("#after-download .round")


def two_tabs_share_the_work(visit):
    visit.step("tables")
    with visit.context.new_page() as other:
        other.goto(visit.page.url)
        other.fill(".bar [type=text]", "Moon cheese")
        other.wait_for_selector(SETTLED)
    visit.page.bring_to_front()
    expect(visit.page.locator(".bar [type=text]")).to_have_value("Moon cheese", timeout=PATIENCE)


def a_full_store_refuses_and_loses_nothing(visit):
    (worker,) = visit.context.service_workers
    worker.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () {
            IDBObjectStore.prototype.put = put;
            this.transaction.abort();  // as a browser does when there is no room
        };
    }""")
    visit.page.fill(".bar [type=text]", "Too much")
    visit.see("#trouble", "no room left")
    visit.see("#trouble", "Too much")
    visit.page.reload()
    expect(visit.page.locator(".bar [type=text]")).to_have_value("Moon cheese")


def a_new_version_keeps_everything(visit, built):
    page, host = visit.page, visit.host
    host.instead[WORKER] = (built / WORKER).read_bytes().replace(b'"version": "', b'"version": "new')
    host.instead["index.html"] = (built / "index.html").read_bytes().replace(b"</main>", b"<p id=new>New</main>")
    del host.asked[:]
    page.evaluate("""async () => {
        const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
        if (!waiting) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }""")
    assert [asked for asked in host.asked if asked.endswith(".bin")] == []
    page.goto(host.address)
    try:
        page.wait_for_selector("#new", timeout=10_000)
    except PageTimeoutError:
        visit.stop_the_worker()  # a late picture woke the old one, which would next be stopped when idle
        page.wait_for_selector("#new")
    visit.see(".family", "Moon cheese")
    assert len([name for name in page.evaluate("caches.keys()") if name.startswith("http")]) == 1


def week_three_is_in_german_with_a_ship(visit):
    page = visit.page
    page.get_by_role("button", name="Start week 3").click()
    page.get_by_role("radio", name="Deutsch").check()
    visit.see("h1", "Bereit zum Drucken")
    visit.step("ship")
    visit.skip()
    page.click("#no-ship button")
    visit.has_picture(".sheet img", 1100)
    visit.skip(PREVIEWS)
    visit.step("print")
    assert "Piraten" in visit.kit("third.pdf").text


def the_commands_folder_comes_back(visit, run):
    """With a fourth week that the command began, and a photo just as the phone took it."""
    folder, page = visit.backup("three"), visit.page
    run(f"next three/{visit.file} -o three/fourth.yaml")
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}
    files["club.yaml"] = "title: Club\ncharacters: [{system: sips, name: נועה, portrait: me.jpg}]".encode()
    page.goto(f"{visit.host.address}?language=en")
    visit.choose("[data-restore]", "broken.zip", zipped(files)[:-50])
    visit.see(".keeping [role=status]", "damaged")
    visit.choose("[data-restore]", "games.zip", zipped(files | {"me.jpg": phone_photo()}))
    page.get_by_role("button", name="Keep both").click()
    visit.see("#yours", "backup/fourth.yaml")
    page.click("[value='backup/club.yaml']")
    visit.has_picture(".photo img[src*='/photo?']", 886)


def test_three_weeks_in_firefox(host, tmp_path):
    def kit_after(earlier):
        browser.click(f"{SETTLED} main .grand[data-download]")
        browser.wait_for("dialog[open] [data-backup]")
        fetched.extend(browser.run("return performance.getEntriesByType('resource').map((one) => one.name)"))
        return eventually(lambda: _new_pdfs(tmp_path, earlier))[0]

    fetched, kits = [], []
    with firefox(tmp_path / "profile", tmp_path, {"permissions.default.image": 2}) as browser:
        browser.open(host.address)
        browser.type("[name=child]", "Mira")
        browser.type("[name=child]:nth-child(2)", "Tom")
        browser.click(".first .grand")
        kits.append(kit_after(kits))
        host.is_reachable = False
        browser.click("dialog [data-grown-up]")
        browser.wait_for("#print:enabled")
        for _ in range(2):
            browser.open(host.address)
            browser.click(".way-on [name=after]")
            kits.append(kit_after(kits))
        browser.open(next(code for page in Pdf(kits[0]).pages for code in page.codes()))
        browser.click("main:not([hidden]) button")
        browser.wait_for(".answer .result")

    texts = [Pdf(kit).text for kit in kits]
    assert len(set(texts)) == 3
    assert all("Mira" in text and "Tom" in text for text in texts)
    assert fetched
    assert [url for url in fetched if not url.startswith(host.address)] == []


def _new_pdfs(folder, earlier):
    return [path for path in folder.glob("*.pdf") if path not in earlier and b"%%EOF" in path.read_bytes()[-20:]]
