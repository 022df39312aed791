// Saving the family's folder as a backup, and bringing one back.

const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

// Says something in the place that goes with a control.
function tell(control, hue, ...what) {
  const note = control.closest(".keeping").querySelector("[role=status]");
  note.className = what.length ? `problem wraps ${hue}` : "";
  note.replaceChildren(...what);
}

async function complain(control, response) {
  const page = response && (await parse(response));
  tell(control, "red", page?.getElementById("trouble")?.textContent ?? control.closest(".keeping").dataset.failed);
}

addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-backup]");
  if (!link) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => null);
  if (!response?.ok) return complain(link, response);
  const download = response.headers.get("Content-Disposition").split("filename=")[1];
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download }).click();
  tell(link, "green", link.dataset.made);
});

// `started` settles once Python can be asked, and `afterwards` shows what has come back.
export function restoreWith(started, afterwards) {
  const input = document.querySelector("[data-restore]");
  let file;

  async function restore(choice = "") {
    const body = new FormData();
    body.set("backup", file);
    body.set("choice", choice);
    tell(input, "blue", input.dataset.working);
    const response = await started.then(() => fetch(input.dataset.restore, { method: "POST", body })).catch(() => null);
    if (!response?.ok && response?.status !== 409) return complain(input, response);
    const said = [...(await parse(response)).body.children];
    if (response.ok) await afterwards();
    tell(input, response.ok ? "green" : "orange", ...said);
    input.closest(".keeping").scrollIntoView({ block: "nearest" });
  }

  input.addEventListener("change", () => {
    [file] = input.files;
    if (file?.size > Number(input.dataset.mostBytes)) tell(input, "red", input.dataset.tooBig);
    else if (file) restore();
    input.value = "";
  });
  input.closest(".keeping").addEventListener("click", ({ target }) => {
    const { choice, sure } = target.closest("[data-choice]")?.dataset ?? {};
    if (choice && (!sure || confirm(sure))) restore(choice);
  });
}
