// Asks before doing what can't be undone.

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.sure;
  if (question && !confirm(question)) event.preventDefault();
});

// The second half of a double click would send the form again, or press whatever has come under it.
addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault());
