// The script of a review page that is a file of its own.
import { one } from './dom.ts';
import { listenForSlash, mountReview } from './mount.ts';

const name = location.protocol === 'file:' ? /([^/]+)\.html?$/i.exec(location.pathname)?.[1] : undefined;

mountReview(one(document, '.review'), decodeURIComponent(name ?? 'document'));
listenForSlash();
