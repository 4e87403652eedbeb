- id: 9ada00b4a2fb
  why: The line sets a variable, and no shell command had run yet in its session, so the CLI prompted. The core answers for a session in which one has, and says so in a caveat.
- id: fe863d0ba801
  why: A hook's allow did not lift the prompt for a background pipeline that also reads outside the project. The core takes `&` for a safety check only when nothing else in the line prompts.
- id: 639ee29f992c
  why: Recorded late in a session in which the classifier had refused several calls, after which the CLI prompts instead. The core answers for a session with no such refusals.
- id: 3ab234a7c2c1
  why: Recorded after several refusals by the classifier in the same session. Put alone, a background job in `plan` mode goes to the classifier, as the core says.
