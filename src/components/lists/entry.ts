/** One labelled line of an entry. Text in backticks is code. */
export interface Fact {
  label: string;
  text: string;
  /** The claim that it rests on, whose mark follows it. */
  claim?: string;
}

/** One thing in an index, such as a settings key or a tool. */
export interface EntryData {
  /** Its anchor. */
  id: string;
  name: string;
  /** What it is, in one line. */
  text: string;
  facts?: Fact[];
  /** The ids of the claims that are about it. */
  claims?: string[];
}
