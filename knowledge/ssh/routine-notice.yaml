title: A routine ssh notice
role: harmless
match:
  - phrase: to the list of known hosts
    with_any: [Permanently added]
  - No xauth data; using fake authentication data
  - Pseudo-terminal will not be allocated because stdin is not a terminal
cause: ssh recorded a new host's key, made up an X11 cookie, or ran without a terminal. The connection went ahead.
sources:
  - https://github.com/openssh/openssh-portable/blob/master/sshconnect.c
  - https://github.com/openssh/openssh-portable/blob/master/clientloop.c
examples: "Warning: Permanently added 'cn04' (ED25519) to the list of known hosts."
