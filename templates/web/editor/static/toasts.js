// Short messages at the foot of the page. Screen readers announce them.

export function say(words) {
  document.getElementById("trouble").textContent = "";
  document.getElementById("said").textContent = words;
}

export function complain(words) {
  document.getElementById("said").textContent = "";
  document.getElementById("trouble").textContent = words;
}

// What a page of apology says.
export function troubleIn(page) {
  return (page.getElementById("trouble") ?? page.body).textContent;
}
