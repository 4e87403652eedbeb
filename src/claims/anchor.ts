/** The id of the element that holds a claim, on the page of its topic. */
export const anchorOf = (id: string) => `claim-${id}`;
