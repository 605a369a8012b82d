if (navigator.clipboard) {
  for (const button of document.querySelectorAll('[data-copy]')) button.hidden = false

  document.addEventListener('click', async ({ target }) => {
    const button = target.closest('[data-copy]')
    if (!button) return
    const { copy, copied } = button.dataset
    button.dataset.label ??= button.textContent
    try {
      await navigator.clipboard.writeText(copy)
    } catch {
      // Some apps' own browsers refuse, so she is shown the text to copy herself.
      return prompt(button.dataset.label, copy)
    }
    button.textContent = copied
    setTimeout(() => (button.textContent = button.dataset.label), 2500)
  })
}
