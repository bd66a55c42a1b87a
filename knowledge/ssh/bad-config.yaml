title: ssh does not understand a line of its settings
match:
  - "Bad configuration option: {option}"
  - terminating, {count} bad configuration options
cause: The option is misspelt, or belongs to another version or platform, such as macOS's `UseKeychain`.
steps:
  - do: The message names the file and line; this rechecks it.
    run: ssh -G localhost
changes:
  - by: user
    do: Correct the line, or put `IgnoreUnknown` with its name above it.
    basis: upstream
sources:
  - https://github.com/openssh/openssh-portable/blob/master/readconf.c
  - https://github.com/openssh/openssh-portable/blob/master/ssh_config.5
examples: "/home/alice/.ssh/config: line 4: Bad configuration option: usekeychain"
