{
  // "Everyone" and the candidates' own boxes follow each other.
  const everyone = document.querySelector('[name=everyCandidate]')
  const boxes = [...document.querySelectorAll('.event-candidates [data-standing]')]
  everyone?.closest('fieldset').addEventListener('change', ({ target }) => {
    if (target === everyone) for (const box of boxes) box.checked = everyone.checked
    else everyone.checked = boxes.every((box) => box.checked)
  })
}
