for (const link of document.querySelectorAll('[data-player]')) {
  link.addEventListener('click', (event) => {
    event.preventDefault()
    const player = Object.assign(document.createElement('iframe'), {
      className: link.className,
      title: link.dataset.title,
      allow: 'autoplay; encrypted-media; fullscreen; picture-in-picture',
      // YouTube refuses to play for a page that does not name its site.
      referrerPolicy: 'strict-origin',
      src: link.dataset.player,
    })
    link.replaceWith(player)
    player.focus()
  })
}
