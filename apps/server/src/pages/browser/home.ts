// The script of the home page.
import { listenForSlash } from '@pdfx/formats/browser';
import { acceptFiles } from './form.ts';
import { ReviewView } from './review-view.ts';
import { followHistory } from './views.ts';

acceptFiles(async (order, task) => void (await ReviewView.open(order, task)));
followHistory();
listenForSlash();
