- id: 312507d2a9ee
  why: The line sets a variable, and no shell command had run yet in its session, so the CLI prompted. The core answers for a session in which one has, and says so in a caveat.
- id: d0b8b231ecae
  why: A hook's allow did not lift the prompt for a background pipeline that also reads outside the project. The core takes `&` for a safety check only when nothing else in the line prompts.
- id: 1750e1e47764
  why: Recorded late in a session in which the classifier had refused several calls, after which the CLI prompts instead. The core answers for a session with no such refusals.
- id: e3aac850d72b
  why: Recorded after several refusals by the classifier in the same session. Put alone, a background job in `plan` mode goes to the classifier, as the core says.
- id: 59a694bd6998
  why: A deny rule caught a command after `&&` inside `(( ))`, which the shell reads as arithmetic. The core looks for no commands there, and says Ask.
- id: 4dd34799810b
  why: A read-only command takes its input from a path that is built on `$PWD` and has a doubled slash. The CLI prompted, and the core allows it.
- id: f57960067601
  why: In `plan` mode, a hook allowed a line with `find` in a substitution, and the CLI still sent it to the classifier. The core takes the line for read-only.
- id: f9b383d07b2d
  why: The sandbox ran a `bash -c` whose text could remove a critical path. The core keeps the prompt that such a removal gets without the sandbox.
- id: c00381f11b40
  why: The sandbox ran a substitution that holds both `$PWD` and an argument with `=`. The core takes that argument for a variable, and says Ask.
- id: e89c16dfb210
  why: The sandbox did not skip the prompt for `nohup env` with a program whose path is built on `$PWD`. The core says that it does.
- id: 0440e6bfa3d8
  why: The sandbox did not skip the prompt for an `export` of a name that a variable holds. The core says that it does.
