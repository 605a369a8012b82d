for (const element of document.querySelectorAll('[data-own-time]')) {
  const time = new Date(element.dataset.ownTime)
  if (-time.getTimezoneOffset() === Number(element.dataset.offset)) continue

  const written = time.toLocaleString(document.documentElement.lang === 'ja' ? 'ja-JP' : 'en-GB', {
    month: 'short',
    day: 'numeric',
    weekday: 'short',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  })
  element.textContent = element.dataset.text.replace('%s', written)
}
