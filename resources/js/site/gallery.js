{
  // Following the link itself would also scroll the page, and add a step to the Back button.
  document.querySelector('.gallery__thumbs')?.addEventListener('click', (event) => {
    const link = event.target.closest('a')
    if (!link) return
    event.preventDefault()
    const slide = document.querySelector(link.hash)
    slide.parentElement.scrollTo({ left: slide.offsetLeft })
  })
}
