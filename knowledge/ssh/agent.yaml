title: The ssh agent is missing or will not sign
match:
  - Could not open a connection to your authentication agent
  - agent refused operation
  - Error connecting to agent
cause: No agent is running, an old `tmux` session points to a dead one, or the agent cannot use the key.
steps:
  - do: See whether an agent answers.
    run: ssh-add -l
changes:
  - by: user
    do: Start one and add the key, which must have mode 600.
    apply:
      - eval "$(ssh-agent -s)"
      - ssh-add
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/ssh-add.c
examples: Could not open a connection to your authentication agent.
