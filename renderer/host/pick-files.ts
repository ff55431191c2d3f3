/** Gives the files' contents and never their paths, so it serves in both editions. */
export function pickFiles(multiple: boolean): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
    for (const event of ['change', 'cancel']) input.addEventListener(event, () => resolve([...(input.files ?? [])]));
    input.click();
  });
}
