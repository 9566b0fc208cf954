/** Adds a chat-completions server from wherever the "Add a provider…" button is: the Judges screen, or a picker. */
export async function addProvider({ page, button }, url, { key } = {}) {
  await button('Add a provider…').click()
  const dialog = page.getByRole('dialog', { name: 'Add a provider' })
  await dialog.getByLabel('Kind').selectOption('openai')
  await dialog.getByLabel('Address').fill(url)
  if (key) await dialog.getByLabel('API key').fill(key)
  await dialog.getByRole('button', { name: 'Add' }).click()
  await dialog.waitFor({ state: 'detached' })
}
