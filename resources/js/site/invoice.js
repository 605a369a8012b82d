{
  const button = document.querySelector('[data-print-invoice]')
  if (button) {
    button.hidden = false
    button.addEventListener('click', () => window.print())
  }
}
