import type { Bytes } from '../../shared/maze/maze';
import { drawPdfPage } from '../../shared/pictures/files/pdf-page';
import { workerPlatform } from './platform';

/** PDF.js is nearly two megabytes, so it has a worker of its own that is fetched only for a PDF. */
export const PDF_JOBS = {
  async pdfPage({ bytes, page }: { bytes: Bytes; page: number }): Promise<{ png: Bytes; pageCount: number }> {
    const platform = workerPlatform();
    const { context, pageCount } = await drawPdfPage(bytes, page, platform);
    return { png: await platform.encodePng(context), pageCount };
  },
};
