title: -hold_jid_ad needs two arrays with the same tasks
match:
  - Can only specify -hold_jid_ad option with an array job
  - must have the same range of sub-tasks as the dependent array job
cause: '`-hold_jid_ad` makes each task wait for its counterpart, so both jobs must be arrays over the same range.'
changes:
  - by: user
    do: Give both the same `-t` range, or use `-hold_jid` to wait for the whole job.
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: "Unable to run job: Can only specify -hold_jid_ad option with an array job (using -t option)."
