if (navigator.share) {
  for (const button of document.querySelectorAll('[data-share]')) {
    const { share: url, text } = button.dataset
    button.hidden = false
    // It rejects when she closes the sheet.
    button.addEventListener('click', () => navigator.share({ text, url }).catch(() => {}))
  }
}
