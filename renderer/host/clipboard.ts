import copyToClipboard from 'copy-to-clipboard';

export async function copyText(text: string): Promise<void> {
  if (!(await copyToClipboard(text))) throw new Error('The clipboard is out of reach.');
}
