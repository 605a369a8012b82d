{
  // Without script, saving a form gives it new blank rows.
  for (const button of document.querySelectorAll('[data-add-row]')) {
    button.hidden = false
    button.addEventListener('click', () => {
      const rows = button.closest('[data-rows]').querySelectorAll('.form-row')
      const last = rows[rows.length - 1]
      const row = last.cloneNode(true)
      row.ariaLabel = row.ariaLabel.replace(/\d+$/, rows.length + 1)

      for (const field of row.querySelectorAll('.field')) {
        const control = field.querySelector('.input')
        control.name = control.name.replace(/\d+/, rows.length)
        control.id = field.querySelector('label').htmlFor = control.id.replace(/\d+/, rows.length)
        control.value = ''
        control.removeAttribute('aria-invalid')
        control.removeAttribute('aria-describedby')
        field.querySelector('.field__error')?.remove()
      }
      last.after(row)
      row.querySelector('.input').focus()
    })
  }
}
