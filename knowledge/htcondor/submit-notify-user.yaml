title: notify_user holds a mail setting instead of an address
weight: warning
match: This means notification email will go to user
cause: '`notify_user` is the address. Whether mail is sent is set by `notification`.'
changes:
  - by: user
    do: Remove the `notify_user` line and use the right command.
    file: submit file
    set: notification = never
    basis: upstream
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples: "WARNING: You used  notify_user=never  in your submit file.\nThis means notification email will go to user \"never@example.org\"."
