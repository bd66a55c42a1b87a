title: The host's ssh key differs from the one on record
match:
  - REMOTE HOST IDENTIFICATION HAS CHANGED
  - Host key for {host} has changed and you have requested strict checking
  - POSSIBLE DNS SPOOFING DETECTED
  - IT IS POSSIBLE THAT SOMEONE IS DOING SOMETHING NASTY
  - differs from the key for the IP address
  - phrase: Offending {type} key in
    with_any: [known_hosts]
symptoms:
  - ssh complains about host keys every time a node is reimaged
cause: Usually the node was reinstalled or the name now leads to another machine. It could also be an interception.
steps:
  - do: Compare the fingerprint in the message with the one your site publishes. If they differ, stop and ask.
changes:
  - by: user
    do: Remove the old record and connect again.
    when: the new fingerprint is confirmed
    apply: ssh-keygen -R {hostname}
    basis: upstream
  - by: admin
    do: Keep host keys across reinstalls, and publish them in `/etc/ssh/ssh_known_hosts`.
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/sshconnect.c
examples: |-
  @    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @
  Host key verification failed.
