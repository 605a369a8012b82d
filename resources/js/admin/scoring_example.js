for (const form of document.querySelectorAll('[data-scoring]')) {
  // The server works the example out, so that it is the result's own arithmetic.
  let latest
  const rework = async () => {
    const fields = [...form.querySelectorAll('.season-part')]
      .filter((part) => part.querySelector('[name$="[name]"]').value)
      .flatMap((part) => [...part.elements])
      .filter(({ type, checked }) => type !== 'checkbox' || checked)
    const query = new URLSearchParams(fields.map(({ name, value }) => [name, value]))
    const mine = (latest = fetch(`${form.dataset.scoring}?${query}`, { redirect: 'error' })
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null))
    const example = await mine
    if (example && mine === latest) document.querySelector('[data-example]').innerHTML = example
  }

  let timer
  form.addEventListener('input', () => {
    clearTimeout(timer)
    timer = setTimeout(rework, 300)
  })
  if (document.querySelector('[data-notice][role=alert]')) rework()
}
