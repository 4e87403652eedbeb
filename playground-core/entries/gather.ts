// `#core/gather`: from a folder to the question about it. A page loads this only once a folder is opened.
export { isOutside, tidy } from '../project/review/checkout.ts';
export { gather, OVER_LIMIT, pinnedVersionOf, type Listing } from '../project/review/gather.ts';
