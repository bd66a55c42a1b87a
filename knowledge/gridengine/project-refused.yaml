title: The Grid Engine project is missing, unknown or closed
match:
  - "the requested project {project} does not exist"
  - "no project was supplied and only certain projects are allowed"
  - "job rejected: project {project} is not allowed to submit jobs"
  - "no access to project {project} for user"
  - "job rejected: no project assigned to job"
  - "does not have the correct project to run in"
  - "based on the excluded project list"
  - "queue does not provides the job's assigned project"
  - "excluded project list of queue does not allow it"
  - "Jobs are not assigned to a project to get a queue instance"
cause: The cluster needs a valid `-P` project that you belong to.
steps:
  - do: List the projects; `qconf -sprj NAME` shows who may use one.
    run: qconf -sprjl
changes:
  - by: user
    do: Name your project, or ask to be added to it.
    file: job script
    set: "#$ -P {name}"
    basis: reproduced
    tested_on: Grid Engine 8.1
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
  - https://github.com/daimh/sge/blob/master/source/libs/sched/msg_schedd.h
examples: 'Unable to run job: job rejected: the requested project "genomics" does not exist.'
