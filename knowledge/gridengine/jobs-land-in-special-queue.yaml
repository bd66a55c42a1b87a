title: Ordinary jobs fill a queue that is meant for special ones
symptoms:
  - Grid Engine sends ordinary jobs to the GPU queue
  - SGE jobs that name no queue end up in the wrong queue
  - small SGE jobs fill our big memory queue while the jobs that need it wait
cause: Grid Engine has no default queue. A job may run in any queue that meets its requests and admits its owner.
steps:
  - do: See whether anything restricts the queue. `NONE` throughout means that any job may use it.
    run: qconf -sq {queue} | grep -E 'complex_values|user_lists|projects'
changes:
  - by: admin
    do: With `qconf -mc`, define a boolean resource whose `requestable` column is `FORCED`, and attach it to the queue. Only jobs that ask for it with `-l` then run there, so tell the queue's users first.
    apply: qconf -aattr queue complex_values {resource}=true {queue}
    basis: upstream
  - by: user
    do: Name the ordinary queue, as in `-q all.q`.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/complex.5
  - https://github.com/kaldi-asr/kaldi/issues/959
