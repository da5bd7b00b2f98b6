// The script of the home page.
import { element, listenForSlash } from '@pdfx/formats/browser';
import { openAbstracts } from './abstracts-view.ts';
import { acceptFiles, type Opener, openFiles } from './form.ts';
import { ReviewView } from './review-view.ts';
import { followHistory } from './views.ts';

const button = (label: string, onclick: () => unknown): HTMLElement =>
  element('button', { type: 'button', onclick }, label);

/** Two files are taken for two versions, in the order given. */
const open: Opener = async (order, task) => {
  const { uploads } = order;
  if (uploads.length > 2) return openAbstracts(order, task);
  const otherWays = [
    button('Swap the versions', () => openFiles({ ...order, uploads: uploads.toReversed() }, open)),
    button('Table of abstracts', () => openFiles(order, openAbstracts)),
  ];
  await ReviewView.open(order, task, ...(uploads.length === 2 ? otherWays : []));
};

acceptFiles(open);
followHistory();
listenForSlash();
