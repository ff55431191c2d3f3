// All that the tab loads late, with its pictures and its layout of pages.
export { printWorksheet } from './book';
export { WorksheetPanel } from './worksheet-panel';
export { WorksheetStage } from './worksheet-stage';
