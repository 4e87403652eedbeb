- id: 2c4edf0dafd3
  why: The home folder is both in `denyRead` and in `allowWrite`. The core keeps `~/.ssh/known_hosts` readable, and the CLI hid it.
