import * as z from 'zod';
import { flag, oneOf, section, text, texts } from './fields.ts';

const command = z.object({
  type: z.literal('command').describe('The kind of source.'),
  command: text('The command to run.'),
});

/** The terminal interface. */
export const displayKeys = {
  statusLine: command
    .extend({
      padding: z.number().describe('Spaces before the line.').optional(),
      hideVimModeIndicator: flag("Hides Vim's mode.").optional(),
    })
    .describe('A command that prints the status line.'),
  subagentStatusLine: command.describe("A command that prints each subagent's row."),
  fileSuggestion: command.describe('A command that completes `@` mentions.'),
  respectGitignore: flag('Keeps ignored files out of `@` completion.'),
  tui: oneOf(['default', 'fullscreen'], 'How the terminal is drawn.'),
  defaultView: oneOf(['chat', 'transcript'], 'The view that a session opens in.'),
  verbose: flag('Shows tool output whole.'),
  timeFormat: text('How times are written.'),
  timeZone: text('The zone that times are shown in.'),
  prUrlTemplate: text('The pattern of links to pull requests.'),
  companyAnnouncements: texts('Messages to show at launch.'),
  spinnerTipsEnabled: flag('Shows tips while waiting.'),
  spinnerVerbs: z
    .object({
      mode: oneOf(['append', 'replace'], 'Whether the usual words stay.'),
      verbs: texts('The words.'),
    })
    .describe('Your own words for the spinner.'),
  syntaxHighlightingDisabled: flag('Draws diffs without colour for syntax.'),
  terminalTitleFromRename: flag("Lets `/rename` set the terminal's title."),
  terminalProgressBarEnabled: flag("Reports progress to the terminal's own bar."),
  promptSuggestionEnabled: flag('Suggests a next prompt.'),
  emojiCompletionEnabled: flag('Completes emoji names.'),
  showClearContextOnPlanAccept: flag('Offers to clear the context with an accepted plan.'),
  showThinkingSummaries: flag("Shows summaries of the model's thinking."),
  showTurnDuration: flag('Shows how long each turn took.'),
  showMessageTimestamps: flag('Shows the time of each message.'),
  awaySummaryEnabled: flag('Shows a recap when you come back.'),
  autoScrollEnabled: flag('Follows new output.'),
  wheelScrollAccelerationEnabled: flag('Speeds up fast scrolling.'),
  prefersReducedMotion: flag('Cuts animation.'),
  axScreenReader: flag('Writes output for a screen reader.'),
  voiceEnabled: flag('Turns on dictation.'),
  voice: section('Dictation.', {
    enabled: flag('Turns it on.'),
    mode: oneOf(['hold', 'tap'], 'How the key works.'),
    autoSubmit: flag('Sends the text when you stop.'),
  }),
  inputNeededNotifEnabled: flag('Notifies your phone of a waiting prompt.'),
  agentPushNotifEnabled: flag('Lets the model notify your phone.'),
  feedbackSurveyRate: z.number().min(0).max(1).describe('The chance of the session survey.'),
  feedbackDrafts: oneOf(['notify', 'quiet', 'off'], 'How drafted feedback is announced.'),
};
