// `#core/history`: from transcripts to the calls in them. It loads no rules.
export { LineSplitter } from '../project/history/lines.ts';
export { TranscriptReader, type History } from '../project/history/transcripts.ts';
