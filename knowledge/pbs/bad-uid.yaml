title: The server refuses to run a job as this user
weight: broad
match:
  - "Bad UID for job execution"
  - "qsub can not be run as root"
cause: Jobs from root are refused by default. For other users, the account is unknown on the server host, or the server does not trust the submitting host.
steps:
  - do: If this prints root, that is the reason. Otherwise try from the server host; success there means that the submit host is not trusted.
    run: id -un
changes:
  - by: user
    when: you are root
    do: Submit from an ordinary account.
    basis: upstream
  - by: admin
    when: the submit host is not trusted
    do: On Torque add it to `submit_hosts`. On OpenPBS, where accounts are the same on every host, set `flatuid`.
    apply: qmgr -c "set server flatuid = True"
    risk: The server then believes the user name from any host that can reach it, so restrict hosts with `acl_hosts` first.
    undo: qmgr -c "unset server flatuid"
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_server_attributes.7B
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/geteusernam.c
examples: 'qsub: Bad UID for job execution'
