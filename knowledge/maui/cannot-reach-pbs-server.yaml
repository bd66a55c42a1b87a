title: Maui cannot talk to pbs_server
match:
  - "cannot connect to PBS server '{server}' rc:"
  - "cannot re-initialize PBS interface"
  - phrase: cannot get server info
    with_any: [maui, MPBSInitialize, PBS]
  - phrase: "ERROR: cannot get node info:"
    with_any: [maui, PBS, MPBS, End of File, Premature end]
  - phrase: "ERROR: cannot get queue info:"
    with_any: [maui, PBS, MPBS, End of File, Premature end]
symptoms:
  - showq reports 0 of 0 processors and no jobs although Torque has nodes and queued jobs
  - Maui sees no nodes although pbsnodes lists them free
  - showq is empty while qstat is full of jobs
cause: Maui gets nodes and jobs from pbs_server. That fails when the server or trqauthd is down, Maui's account is not a PBS manager, or Maui was built against another Torque version.
steps:
  - by: admin
    do: As Maui's account, query the server. An error here is Torque's to mend; otherwise check that the account is under `managers` and `operators`.
    run: qmgr -c 'list server'
changes:
  - by: admin
    do: Make Maui's account a manager and operator, then restart Maui.
    apply:
      - qmgr -c "set server managers += {account}@{host}"
      - qmgr -c "set server operators += {account}@{host}"
    basis: upstream
  - by: admin
    when: Torque was upgraded
    do: Rebuild Maui with `./configure --with-pbs=` pointing at the new Torque.
    basis: suggested
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/pbsintegration.rst
  - https://github.com/jbarber/maui/blob/master/src/moab/MPBSI.c
examples: '05/02 10:01:11 ERROR:    cannot connect to PBS server ''head1''  rc: -1 (errno: 15007)'
