title: The server could not open a terminal or session
match:
  - PTY allocation request failed on channel
  - shell request failed on channel
  - Session open refused by peer
  - phrase: "There were too many logins for"
    unless: ["logins for the", "logins for our"]
  - "Too many logins (max {number}) for"
unless: [github.com]
cause: You have reached the process or session limit, the key forbids terminals, or the host is out of pseudo-terminals.
steps:
  - by: admin
    do: Count the user's threads and read sshd's log.
    run: ps -L -u {user} | wc -l; journalctl -u sshd -u ssh -n 20
changes:
  - by: user
    do: Close other sessions, including editors. If you cannot get in, ask the administrators to end your leftover processes.
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/clientloop.c
  - https://github.com/openssh/openssh-portable/blob/master/mux.c
examples: shell request failed on channel 0
