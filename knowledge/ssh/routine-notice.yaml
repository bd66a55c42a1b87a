title: A routine ssh notice
role: harmless
match:
  - phrase: to the list of known hosts
    with_any: [Permanently added]
  - No xauth data; using fake authentication data
  - Pseudo-terminal will not be allocated because stdin is not a terminal
  - "IPV6_TCLASS {value}: Operation not permitted"
cause: ssh recorded a new host's key, made up an X11 cookie, could not mark its packets' priority, or ran without a terminal. The connection went ahead.
sources:
  - https://github.com/openssh/openssh-portable/blob/master/sshconnect.c
  - https://github.com/openssh/openssh-portable/blob/master/clientloop.c
  - https://github.com/ResearchIT/pronto-user-docs/blob/main/docs/interactive_computing/jupyter.md
examples:
  - "Warning: Permanently added 'cn04' (ED25519) to the list of known hosts."
  - "setsockopt IPV6_TCLASS 16: Operation not permitted:"
