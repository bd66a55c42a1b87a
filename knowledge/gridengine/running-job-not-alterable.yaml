title: qalter cannot change a running job's consumable requests
match:
  - "can't change consumable resource request"
  - "of running job missing in new resource request"
  - "of running job was not contained in former resource request"
cause: '`qalter -l` replaces the whole resource list, and a running job''s consumables must stay as they were. New limits such as `h_rt` apply only when the job starts again.'
steps:
  - do: See the present list.
    run: qstat -j {job} | grep resource_list
changes:
  - by: user
    do: Resubmit with the larger request. For a job that still waits, repeat every request in `qalter -l`.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: 'denied: former resource request on consumable "h_vmem" of running job missing in new resource request'
