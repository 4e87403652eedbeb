- id: 34c425b1ad74
  why: The terminal showed the `systemMessage` of a blocking output whose `hookEventName` names another event. The core keeps only the block and its reason.
- id: c05802bff076
  why: The terminal showed a `Stop` hook's `additionalContext` although the same output ended the turn. The core drops it.
