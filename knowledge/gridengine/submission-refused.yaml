title: Grid Engine refused the submission
role: fallback
match:
  - phrase: "Unable to run job:"
    with_any: [Exiting, qsub, SGE]
  - "Unable to read script file because of error"
  - "Unable to initialize environment because of error"
  - "DeniedByDrmException"
  - "Unable to run job: job rejected"
  - "Unable to run job: denied"
cause: The reason follows the colon. Wording that is not Grid Engine's own comes from the site's submission verifier.
steps:
  - do: Try the same options as a dry run, and check ~/.sge_request for defaults that you did not expect.
    run: qsub -w v {options} {script}
sources: https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: "Unable to run job: please request a run time.\nExiting."
