title: You may not submit to this PBS queue
match:
  - phrase: Access to queue is denied
    with_any: [qsub, qmove, PBS]
  - "Queue does not allow interactive jobs"
  - "Queue does not allow batch jobs"
  - "Queue does not allow job arrays"
  - "Queue does not allow rerunable jobs"
  - "Queue does not allow nonrerunable jobs"
cause: The queue is limited to certain users, groups or kinds of job, or takes jobs only through a routing queue.
steps:
  - do: Look at `acl_users`, `acl_groups`, `from_route_only` and `disallowed_types`.
    run: qstat -Qf {queue}
changes:
  - by: user
    do: Submit to the routing queue, or pick an allowed group with `-W group_list=`. Otherwise ask for access.
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_queue_attributes.7B
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
examples: 'qsub: Access to queue is denied'
