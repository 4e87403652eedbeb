- id: 312507d2a9ee
  why: The line sets a variable, and no shell command had run yet in its session, so the CLI prompted. The core answers for a session in which one has, and says so in a caveat.
- id: d0b8b231ecae
  why: A hook's allow did not lift the prompt for a background pipeline that also reads outside the project. The core takes `&` for a safety check only when nothing else in the line prompts.
- id: 1750e1e47764
  why: Recorded late in a session in which the classifier had refused several calls, after which the CLI prompts instead. The core answers for a session with no such refusals.
- id: e3aac850d72b
  why: Recorded after several refusals by the classifier in the same session. Put alone, a background job in `plan` mode goes to the classifier, as the core says.
