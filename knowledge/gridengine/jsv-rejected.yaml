title: The site's submission verifier rejected the job or failed
match:
  - "JSV {script} rejected job"
  - "JSV rejected job"
  - "JSV temporarily rejected job"
  - "JSV file {script} can't be started"
  - "JSV file {script} does not exist"
  - "unable to send data to JSV"
  - "No job modification allowed due to jsv_allowed_mod configuration"
  - "rejected due to jsv_allowed_mod configuration"
  - "Rejected by policyjsv"
  - "Unable to run job: Rejected by"
cause: A job submission verifier (JSV) applies local rules to each job. It refused this one, could not run, or forbids later changes with `qalter`.
steps:
  - do: Read any text beside this line, then find the verifier.
    run: qconf -sconf | grep jsv; grep jsv $SGE_ROOT/default/common/sge_request
changes:
  - by: user
    do: Resubmit with what the site requires, commonly `h_rt`, memory and a project. If the verifier cannot start, tell the administrators.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man1/jsv.1
  - https://github.com/UCL-ARC/mkdocs-rc-docs/blob/master/mkdocs-project-dir/docs/Clusters/Young.md
examples: 'Unable to run job: JSV rejected job'
